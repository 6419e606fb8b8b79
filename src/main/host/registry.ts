import type { Command, ContractOf, Lane, Query } from '@core/engine/entries'
import { coreEntries } from '@core/registry'
import { refusal } from '@shared/failure'
import { accountTasks } from '../accounts/tasks'
import { reportJobs } from '../analytics/entries'
import { pushNow } from '../audiences/entries'
import { backupEntries } from '../backup/entries'
import { bookJobs } from '../books/entries'
import { checkShop } from '../db/check'
import { demoTasks } from '../demo/entries'
import { geoJobs } from '../geo/entries'
import { askTasks } from '../integrations/connectors'
import { integrationTasks } from '../integrations/entries'
import { sharingTasks } from '../sharing/entries'
import { countSheetJobs } from '../spreadsheets/counts/entries'
import { crmTasks } from '../spreadsheets/crm/entries'
import { exportJobs } from '../spreadsheets/export/entries'
import { importTasks } from '../spreadsheets/import/entries'
import { saveTemplate } from '../spreadsheets/template/entries'
import { statisticsJobs } from '../statistics/entries'
import { syncTasks } from '../sync/entries'
import { waybillJobs } from '../waybills/jobs'
import type { Job, Task } from './entries'

/** The core's commands and queries, and the jobs and tasks built on them: all that a shop's host answers. */
const entries = [
  ...coreEntries,
  checkShop,
  ...syncTasks,
  ...accountTasks,
  ...backupEntries,
  ...importTasks,
  ...crmTasks,
  saveTemplate,
  ...exportJobs,
  ...countSheetJobs,
  ...reportJobs,
  ...bookJobs,
  ...statisticsJobs,
  ...integrationTasks,
  ...askTasks,
  pushNow,
  ...demoTasks,
  ...sharingTasks,
  ...geoJobs,
  ...waybillJobs,
]

export type ShopApi = ContractOf<(typeof entries)[number]>
export type ShopEntry = Command | Query | Job | Task

export const shopEntries: readonly ShopEntry[] = entries

const byName = new Map(shopEntries.map((entry) => [entry.name, entry]))

export function requireEntry(name: string): ShopEntry {
  const entry = byName.get(name)
  if (!entry) throw refusal('errors.unknownCall', { name })
  return entry
}

export function namesInLane(lane: Lane): string[] {
  return shopEntries.filter((entry) => 'lane' in entry && entry.lane === lane).map((entry) => entry.name)
}

export function queriesReading(tables: readonly string[]): string[] {
  return shopEntries
    .filter((entry) => 'reads' in entry && entry.reads.some((table) => tables.includes(table)))
    .map((entry) => entry.name)
}
