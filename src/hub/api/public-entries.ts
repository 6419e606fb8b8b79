import { NoInput } from '@core/engine/fields'
import { coreEntries } from '@core/registry'
import { SCOPES, type Scope } from '@shared/integrations'
import { Can, type Needs } from '@shared/permissions'
import type { z } from 'zod'

export interface PublicEntry {
  name: string
  needs: Needs
  input: z.ZodType
  isCommand: boolean
  /** It is about one computer, such as its printers, and a hub on PostgreSQL is many. */
  needsDesktop: boolean
  /** Undefined while nobody has decided it, and then no token can call the entry. */
  scope: Scope | undefined
}

/** By the first part of an entry's name. Commands need the area's `write`, and the rest its `read`. */
const AREAS: Record<string, string> = {
  orders: 'orders',
  shipments: 'orders',
  reconciliation: 'orders',
  returns: 'returns',
  catalog: 'products',
  stock: 'stock',
  customers: 'customers',
  calls: 'calls',
  staff: 'staff',
  shop: 'shop',
  printing: 'shop',
  sync: 'shop',
  systemLog: 'log',
}

function scopeOf(name: string, isCommand: boolean): Scope | undefined {
  const area = AREAS[name.split('.')[0] ?? '']
  return SCOPES.find((scope) => scope === `${area}:${isCommand ? 'write' : 'read'}`)
}

/** Jobs and tasks are declared beside the SQLite driver, which a hub cannot load. A test keeps these equal to them. */
export const CHECK = { name: 'shop.check', needs: Can.ManageSettings, input: NoInput, type: 'job' } as const

const SYNC_STATUS = { name: 'sync.status', needs: 'staff', input: NoInput, type: 'task' } as const

export const PUBLIC_ENTRIES: readonly PublicEntry[] = [
  ...coreEntries.filter((entry) => entry.public),
  CHECK,
  SYNC_STATUS,
]
  .map((entry) => ({
    name: entry.name,
    needs: entry.needs,
    input: entry.input,
    isCommand: entry.type === 'command',
    needsDesktop: entry.type === 'task' || (entry.type === 'command' && entry.kind === 'local'),
    scope: scopeOf(entry.name, entry.type === 'command'),
  }))
  .sort((a, b) => a.name.localeCompare(b.name, 'en'))
