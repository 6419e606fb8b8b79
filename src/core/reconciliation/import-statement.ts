import { sum } from '@shared/arithmetic'
import { byId, present } from '@shared/collections'
import { businessDate, type Day } from '@shared/dates'
import { Can } from '@shared/permissions'
import { LINE_STATES, type LineVerdict, netOf, UNKNOWN } from '@shared/reconciliation/verdicts'
import { codeKey } from '@shared/text'
import { z } from 'zod'
import { requireCarrier } from '../carriers/directory'
import { matchCarrierNames } from '../carriers/match-name'
import { stamp } from '../engine/context'
import { command, query } from '../engine/entries'
import { Code, Day as DayField, SignedAmount, text } from '../engine/fields'
import { naturalId } from '../engine/ids'
import { forKeys, insertRows } from '../engine/rows'
import { carrierKey, hasNoCarrier } from '../handover/rules'
import type { Outcome } from '../imports/documents'
import { rejections } from '../imports/documents'
import type { Shop } from '../shop/tables'
import type { Db } from '../tables'
import { matchOrders } from './match-orders'
import { postReckoning } from './post-reckoning'
import { type Carrier, type Reckoning, reckon } from './reckon'
import type { Statement, StatementLine } from './tables'

export const LineDocument = z.strictObject({
  position: z.int().min(1),
  tracking: Code.min(1),
  reference: Code.default(''),
  state: z.enum(LINE_STATES).default('unstated'),
  day: DayField.optional(),
  /** The carrier's name for the payout that the line is part of. */
  period: Code.default(''),
  collected: SignedAmount,
  fee: SignedAmount.default(0),
  adjustment: SignedAmount.default(0),
  /** Its file does not say what is paid out. */
  is_declared: z.boolean().default(false),
})

const StatementInput = z.strictObject({
  name: text(250),
  /** The default is the carrier that the file names, or else that of most of its orders. */
  partner_id: z.int().optional(),
  carrier_name: Code.optional(),
  lines: z.array(LineDocument),
})
type StatementInput = z.output<typeof StatementInput>

/**
 * Lines that say the same of a waybill are one line, whichever files hold them. Only a charge can rightly come
 * twice, so its period or day tells two apart; and within one file, each line is its own.
 */
function lineIds(documents: StatementInput['lines']): string[] {
  const seen = new Map<string, number>()
  return documents.map(({ tracking, collected, fee, adjustment, state, period, day }) => {
    const occasion = collected === 0 ? [state, period || day] : []
    const key = JSON.stringify([codeKey(tracking), collected, fee, adjustment, ...occasion])
    seen.set(key, (seen.get(key) ?? 0) + 1)
    return naturalId('cod_line', key, present(seen.get(key)))
  })
}

async function statedCarrier(db: Db, shop: Shop, input: StatementInput): Promise<Carrier | undefined> {
  const name = input.carrier_name
  const partner_id =
    input.partner_id ?? (name ? (await matchCarrierNames(db, shop, [name])).get(name) : undefined)
  if (partner_id === undefined) return name ? { partner_id: null, carrier_name: name } : undefined
  return { partner_id, carrier_name: (await requireCarrier(db, shop, partner_id)).partner_name }
}

async function commonestCarrier(db: Db, lines: readonly StatementLine[]): Promise<Carrier> {
  const carriers = await forKeys(
    lines.flatMap((line) => line.order_id ?? []),
    (ids) =>
      db.selectFrom('orders').select(['partner_id', 'carrier_name']).where('id', 'in', ids).orderBy('id'),
  )
  const named = carriers.filter((carrier) => !hasNoCarrier(carrier))
  const [most] = [...Map.groupBy(named, carrierKey).values()].sort((a, b) => b.length - a.length)
  return most?.[0] ?? { partner_id: null, carrier_name: '' }
}

/** A repeated line pays nothing, so what it paid the first time is already paid. */
function repeatedVerdict(first: LineVerdict): LineVerdict {
  return first === 'matched' || first === 'short' || first === 'over' ? 'already_paid' : first
}

interface Plan {
  carrier: Carrier
  /** In the file's order, repeated ones too. */
  lines: StatementLine[]
  reckoning: Reckoning
}

async function plan(db: Db, shop: Shop, statement_id: string, input: StatementInput): Promise<Plan> {
  const ids = lineIds(input.lines)
  const counted = byId(
    await forKeys(ids, (some) =>
      db.selectFrom('cod_lines').select(['id', 'order_id', 'verdict']).where('id', 'in', some),
    ),
  )
  const stated = await statedCarrier(db, shop, input)
  const orderIds = await matchOrders(db, stated?.partner_id ?? null, input.lines)
  const lines = input.lines.map(
    ({ period: _period, is_declared: _isDeclared, day, ...said }, index): StatementLine => {
      const id = present(ids[index])
      const line = {
        ...said,
        ...UNKNOWN,
        statement_id,
        day: day ?? null,
        expected_fee: null,
        advance_id: null,
      }
      const first = counted.get(id)
      if (!first) return { ...line, id, order_id: orderIds[index] ?? null }
      const repeat = {
        verdict: repeatedVerdict(first.verdict),
        cause: 'repeat',
        order_id: first.order_id,
      } as const
      return { ...line, ...repeat, id: naturalId('cod_repeat', statement_id, id) }
    },
  )
  const carrier = stated ?? (await commonestCarrier(db, lines))
  const fresh = lines.filter((line) => line.cause !== 'repeat')
  const isDeclared = input.lines.some((line) => line.is_declared)
  return { carrier, lines, reckoning: await reckon(db, carrier, fresh, { isDeclared }) }
}

function outcomeOf({ tracking, verdict, difference, cause }: StatementLine): Outcome {
  const writes = cause !== 'repeat'
  return {
    verdict: writes ? 'created' : 'unchanged',
    writes,
    messages: [],
    line: { tracking, verdict, difference },
  }
}

/** Where the file has no days, the parcels on it that were known to be delivered tell how far it reaches. */
function lastDay({ lines, reckoning }: Plan, shop: Shop, today: Day): Day {
  const stated = lines.flatMap((line) => line.day ?? [])
  const known = reckoning.tallies
    .filter(({ carriage }) => carriage.is_settled)
    .map(({ order }) => businessDate(order.status_changed_at, shop.timezone))
  return (stated.length > 0 ? stated : known).toSorted().at(-1) ?? today
}

const preview = query({
  name: 'reconciliation.previewStatement',
  needs: Can.Reconcile,
  lane: 'files',
  reads: [],
  input: StatementInput,
  run: async (db, input, { shop }) => (await plan(db, shop, 'preview', input)).lines.map(outcomeOf),
})

/** Records a whole statement, unless every line of it is already on others. */
const recordStatement = command({
  name: 'reconciliation.recordStatement',
  kind: 'fact',
  setbacks: rejections,
  needs: Can.Reconcile,
  input: StatementInput,
  async run(tx, input, context) {
    const id = context.newId()
    const planned = await plan(tx, context.shop, id, input)
    const { carrier, lines, reckoning } = planned
    if (reckoning.lines.length === 0) return lines.map(outcomeOf)
    const statement: Statement = {
      id,
      name: input.name,
      ...carrier,
      last_day: lastDay(planned, context.shop, context.businessDate),
      line_count: reckoning.lines.length,
      collected: sum(reckoning.lines, (line) => line.collected),
      net: sum(reckoning.lines, netOf),
      received: 0,
      is_closed: 0,
      ...stamp(context),
    }
    await insertRows(tx, 'cod_statements', [statement])
    await insertRows(
      tx,
      'cod_lines',
      lines.filter((line) => line.cause === 'repeat'),
    )
    await postReckoning(tx, context, statement, reckoning)
    return lines.map(outcomeOf)
  },
})

export const importEntries = [preview, recordStatement]
