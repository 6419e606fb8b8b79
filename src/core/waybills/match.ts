import { byId, present, unique } from '@shared/collections'
import { phaseOf } from '@shared/order-status'
import { Can } from '@shared/permissions'
import { codeKey } from '@shared/text'
import { certainTracking, MAX_CODE_LENGTH, MAX_CODES } from '@shared/waybills/clues'
import { withoutEdition } from '@shared/waybills/label-code'
import { z } from 'zod'
import { query } from '../engine/entries'
import { Id } from '../engine/fields'
import { forKeys } from '../engine/rows'
import { isInShop } from '../labels/fingerprint'
import type { Db } from '../tables'
import { briefOf, type OrderBrief } from './views'

export const MATCHED_AT_ONCE = 100

const Codes = z.array(z.string().max(MAX_CODE_LENGTH)).max(MAX_CODES)
const Label = z.object({ digest: Id, codes: Codes, scanned: Codes, captioned: Codes })
type Label = z.output<typeof Label>

export type MatchProblem =
  'several' | 'other_tracking' | 'unknown' | 'unreadable' | 'cancelled' | 'left' | 'shipment_cancelled'

export interface Match {
  /** Null where the label is certainly the one order's. */
  problem: MatchProblem | null
  orders: OrderBrief[]
  /** The label's tracking code, if that is certain. */
  tracking: string | null
  /** The order has no shipment with that code yet. */
  is_new_tracking: boolean
  /** Its codes name no order: an order holds it, or held it, because a person said so. */
  is_remembered: boolean
}

interface Parcel {
  order_id: string
  tracking: string
  is_cancelled: boolean
}

/** All that the shop knows of some labels' codes. */
interface Known {
  orders: Map<string, OrderBrief>
  parcels: Parcel[]
  stored: { digest: string; order_id: string; tracking: string | null; is_retired: number }[]
}

async function lookUp(db: Db, labels: readonly Label[]): Promise<Known> {
  const codes = labels
    .flatMap((label) => label.codes)
    .flatMap((code) => [code, code.toUpperCase(), code.toLowerCase()])
  const shipments = await forKeys(codes, (some) =>
    db.selectFrom('shipments').selectAll().where('tracking', 'in', some),
  )
  const stored = await forKeys(
    labels.map((label) => label.digest),
    (some) =>
      db
        .selectFrom('waybill_pages')
        .select(['digest', 'order_id', 'tracking', 'is_retired'])
        .where('digest', 'in', some),
  )
  const searches = [
    ['tracking', codes],
    ['custom_id', codes],
    ['display_id', codes.map(withoutEdition)],
    ['id', [...shipments, ...stored].map((row) => row.order_id)],
  ] as const
  const found: OrderBrief[] = []
  for (const [column, keys] of searches) {
    const rows = await forKeys(keys, (some) => db.selectFrom('orders').selectAll().where(column, 'in', some))
    found.push(...rows.map(briefOf))
  }
  const orders = byId(found)
  const parcels = [
    ...shipments.map(({ order_id, tracking, state }) => ({
      order_id,
      tracking,
      is_cancelled: state === 'canceled',
    })),
    ...[...orders.values()].flatMap(({ id, tracking }) =>
      tracking ? { order_id: id, tracking, is_cancelled: false } : [],
    ),
  ]
  return { orders, parcels, stored }
}

function problemWith(order: OrderBrief): MatchProblem | null {
  if (isInShop(order)) return null
  return phaseOf(order.status) === 'void' ? 'cancelled' : 'left'
}

function judge(label: Label, { orders, parcels, stored }: Known): Match {
  const keys = new Set(
    label.codes.map((code) => codeKey(withoutEdition(code))).concat(label.codes.map(codeKey)),
  )
  const orderOf = ({ order_id }: { order_id: string }): OrderBrief => present(orders.get(order_id))
  const tracked = parcels.filter((parcel) => keys.has(codeKey(parcel.tracking)))
  const identified = [...orders.values()].filter(
    (order) => keys.has(order.display_id) || keys.has(codeKey(order.custom_id ?? '')),
  )
  const all = unique([...tracked.map(orderOf), ...identified])
  // A cancelled order often shares its id or code with the one that took its place.
  const standing = all.filter((order) => phaseOf(order.status) !== 'void')
  const named = standing.length > 0 ? standing : all
  const tracking = certainTracking(
    label,
    named.flatMap((order) => [order.custom_id, order.display_id]),
  )
  const blank = { orders: named, tracking, is_new_tracking: false, is_remembered: false }

  const [page, ...otherPages] = stored.filter((one) => one.digest === label.digest && !one.is_retired)
  if (page && otherPages.length === 0) {
    const order = orderOf(page)
    return {
      ...blank,
      problem: problemWith(order),
      orders: [order],
      tracking: page.tracking,
      is_remembered: named.length === 0,
    }
  }
  const [order, ...others] = named
  if (!order) return { ...blank, problem: label.codes.length > 0 ? 'unknown' : 'unreadable' }
  if (others.length > 0) return { ...blank, problem: 'several' }

  const own = tracked.filter((parcel) => parcel.order_id === order.id)
  // A second box's label may also mention the first box's code.
  const parcel = own.find((one) => codeKey(one.tracking) === codeKey(tracking ?? '')) ?? own[0]
  if (parcel) {
    const problem = problemWith(order) ?? (parcel.is_cancelled ? 'shipment_cancelled' : null)
    return { ...blank, problem, tracking: parcel.tracking }
  }
  const problem = problemWith(order) ?? (order.tracking === null ? null : 'other_tracking')
  return { ...blank, problem, is_new_tracking: tracking !== null }
}

/** Whose each label is: by a tracking code, or else by the marketplace's id or our number for the order. */
export const matchLabels = query({
  name: 'waybills.match',
  needs: Can.ManageOrders,
  lane: 'files',
  reads: [],
  input: z.strictObject({ labels: z.array(Label).max(MATCHED_AT_ONCE) }),
  async run(db, { labels }) {
    const known = await lookUp(db, labels)
    return labels.map((label) => judge(label, known))
  },
})
