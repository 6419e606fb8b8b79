import { sum } from '@shared/arithmetic'
import { refusal } from '@shared/failure'
import { PAYMENT_METHODS } from '@shared/payment-methods'
import type { Tender } from '@shared/payments/tenders'
import { Can } from '@shared/permissions'
import { z } from 'zod'
import { query } from '../engine/entries'
import { Id, NoInput, page } from '../engine/fields'
import { openShiftId } from '../money/open-shift'
import type { EntryKind } from '../money/tables'
import type { Db } from '../tables'
import type { CounterShift, DrawerEvent } from './tables'

export type ShiftRow = CounterShift & { opened_by_name: string | null; closed_by_name: string | null }

export interface ShiftReport extends ShiftRow {
  sale_count: number
  /** With the float these add up to `expected`. What left the drawer is negative. */
  cash: Record<CashFlow, number>
  expected: number
  /** Net takings by the methods that never reach the drawer. */
  other_methods: Tender[]
  events: (DrawerEvent & { user_name: string | null })[]
}

type CashFlow = 'sales' | 'other_orders' | 'refunds' | 'cash_in' | 'cash_out'

function cashFlowOf(entry: {
  kind: EntryKind
  amount: number
  sale_id: string | null
}): CashFlow | undefined {
  if (entry.kind === 'cash_difference') return undefined
  if (entry.kind === 'cash_in' || entry.kind === 'cash_out') return entry.kind
  if (entry.amount < 0) return 'refunds'
  return entry.sale_id ? 'sales' : 'other_orders'
}

function readShifts(db: Db, which: { id: string } | { offset: number; limit: number }): Promise<ShiftRow[]> {
  const shifts = db
    .selectFrom('counter_shifts as shift')
    .leftJoin('users as opener', 'opener.id', 'shift.opened_by')
    .leftJoin('users as closer', 'closer.id', 'shift.closed_by')
    .selectAll('shift')
    .select(['opener.name as opened_by_name', 'closer.name as closed_by_name'])
  if ('id' in which) return shifts.where('shift.id', '=', which.id).execute()
  return shifts.orderBy('shift.id', 'desc').limit(which.limit).offset(which.offset).execute()
}

export async function reportShift(db: Db, id: string): Promise<ShiftReport> {
  const [shift] = await readShifts(db, { id })
  if (!shift) throw refusal('counter.errors.noShift')
  const entries = await db
    .selectFrom('money_entries as entry')
    .leftJoin('counter_sales as sale', 'sale.id', 'entry.document_id')
    .select(['kind', 'method', 'amount', 'sale.id as sale_id'])
    .where('entry.shift_id', '=', id)
    .execute()
  const cash = { sales: 0, other_orders: 0, refunds: 0, cash_in: 0, cash_out: 0 }
  for (const entry of entries) {
    const flow = entry.method === 'cash' && cashFlowOf(entry)
    if (flow) cash[flow] += entry.amount
  }
  const byMethod = Map.groupBy(entries, (entry) => entry.method)
  const other_methods = PAYMENT_METHODS.filter((method) => method !== 'cash' && byMethod.has(method)).map(
    (method) => ({ method, amount: sum(byMethod.get(method) ?? [], (entry) => entry.amount) }),
  )
  const sales = await db.selectFrom('counter_sales').select('id').where('shift_id', '=', id).execute()
  const events = await db
    .selectFrom('drawer_events as event')
    .leftJoin('users', 'users.id', 'event.user_id')
    .selectAll('event')
    .select('users.name as user_name')
    .where('shift_id', '=', id)
    .orderBy('event.id')
    .execute()
  const expected = shift.opening_float + sum(Object.values(cash), (amount) => amount)
  return { ...shift, sale_count: sales.length, cash, expected, other_methods, events }
}

/** The named shift, or else the one that is open at this station. */
const getShift = query({
  name: 'counter.shift',
  needs: Can.ManageOrders,
  reads: ['counter_shifts', 'money_entries', 'drawer_events', 'counter_sales'],
  input: z.strictObject({ shift_id: Id.optional() }),
  async run(db, { shift_id }) {
    const station = await db.selectFrom('station').select('id').executeTakeFirstOrThrow()
    const id = shift_id ?? (await openShiftId(db, station.id))
    return id ? reportShift(db, id) : null
  },
})

const listShifts = query({
  name: 'counter.shifts',
  needs: Can.ManageOrders,
  reads: ['counter_shifts'],
  input: z.strictObject(page),
  async run(db, window) {
    const { total } = await db
      .selectFrom('counter_shifts')
      .select(({ fn }) => fn.countAll<number>().as('total'))
      .executeTakeFirstOrThrow()
    return { total, rows: await readShifts(db, window) }
  },
})

/** What this station's last count left in the drawer: the likeliest next float. */
const lastCount = query({
  name: 'counter.lastCount',
  needs: Can.ManageOrders,
  reads: ['counter_shifts'],
  input: NoInput,
  async run(db) {
    const shift = await db
      .selectFrom('counter_shifts as shift')
      .innerJoin('station', 'station.id', 'shift.station_id')
      .select('counted')
      .orderBy('shift.id', 'desc')
      .limit(1)
      .executeTakeFirst()
    return shift?.counted ?? null
  },
})

export const shiftReportEntries = [getShift, listShifts, lastCount]
