import { resolve } from 'node:path'
import type { Saved } from '@main/spreadsheets/write/save'
import type { DayRange } from '@shared/dates'
import type { Language } from '@shared/locales'
import { type Command, Option } from 'commander'
import { wholeNumber } from '../arguments'
import { terminal } from '../language'
import { type CliSession, withShop } from '../session'
import { dayOptions, type ReportOptions, reportOptions } from './report'

interface Target {
  file: string
  language: Language
}

type Save<Options> = (call: CliSession['call'], target: Target, options: Options) => Promise<Saved>

function addKind<Options>(
  parent: Command,
  kind: 'orders' | 'products' | 'customers' | 'report',
  options: Option[],
  save: Save<Options>,
): void {
  const { t } = terminal
  const kindCommand = parent
    .command(kind)
    .description(t(`exporting.cli.${kind}`))
    .argument('<file>', t('exporting.cli.file'))
  for (const option of options) kindCommand.addOption(option)
  kindCommand.action((file: string, chosen: Options, command: Command) =>
    withShop(command, async ({ call, print, translator }) => {
      const saved = await save(call, { file: resolve(file), language: translator.language }, chosen)
      print(saved, () => translator.t('exporting.savedTo', { count: saved.rows, file: saved.file }))
    }),
  )
}

export function addExport(program: Command): void {
  const { t } = terminal
  const parent = program.command('export').description(t('exporting.cli.about'))
  const statuses = new Option('--status <a,b>', t('exporting.cli.status')).argParser((list) =>
    list.split(',').map(wholeNumber),
  )
  addKind<DayRange & { status?: number[] }>(
    parent,
    'orders',
    [...dayOptions(), statuses],
    (call, target, { from, to, status }) =>
      call('exports.orders', { ...target, filter: { from, to, statuses: status } }),
  )
  addKind(parent, 'products', [], (call, target) => call('exports.products', target))
  addKind(parent, 'customers', [], (call, target) => call('exports.customers', target))
  addKind<ReportOptions>(parent, 'report', reportOptions(), (call, target, { groupBy, ...request }) =>
    call('exports.report', { ...target, reports: [{ ...request, group_by: groupBy }] }),
  )
}
