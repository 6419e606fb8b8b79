import { unique } from '@shared/collections'
import type { DisputeKind, DisputeStatus } from '@shared/reconciliation/verdicts'
import { type CommandContext, stamp } from '../engine/context'
import { forKeys, saveRows } from '../engine/rows'
import type { ShopEvent } from '../events'
import type { Db } from '../tables'
import { codGap, feeGap, loadParcels, type Parcel } from './parcels'
import type { Dispute } from './tables'

type Subject = Pick<Dispute, 'kind' | 'order_id' | 'amount'>

export interface Occasion {
  /** The statement that is being counted, which any new dispute is about. */
  statement_id?: string
  closesAs: DisputeStatus
}

export function settled(context: CommandContext, dispute: Dispute, status: DisputeStatus): Dispute {
  return { ...dispute, status, settled_on: context.businessDate, settled_by: context.actor.id }
}

/** The row to write, if any, for a difference to have exactly one open dispute while it is not zero. */
export function disputeOver(
  context: CommandContext,
  subject: Subject,
  open: Dispute | undefined,
  { statement_id, closesAs }: Occasion,
): Dispute[] {
  if (subject.amount === (open?.amount ?? 0)) return []
  if (open) return [subject.amount === 0 ? settled(context, open, closesAs) : { ...open, ...subject }]
  if (!statement_id) return []
  const unsettled = {
    status: 'open',
    note: '',
    settled_on: null,
    settled_by: null,
    transaction_id: null,
  } as const
  return [{ id: context.newId('dispute'), ...subject, statement_id, ...unsettled, ...stamp(context) }]
}

function openDisputes(db: Db, orderIds: readonly string[]): Promise<Dispute[]> {
  return forKeys(orderIds, (ids) =>
    db.selectFrom('cod_disputes').selectAll().where('order_id', 'in', ids).where('settled_on', 'is', null),
  )
}

export async function syncDisputes(
  tx: Db,
  context: CommandContext,
  parcels: readonly Parcel[],
  occasion: Occasion,
): Promise<void> {
  const open = await openDisputes(
    tx,
    parcels.map(({ order }) => order.id),
  )
  const openOf = Map.groupBy(open, (dispute) => dispute.order_id)
  const changed = parcels.flatMap((parcel) => {
    const order_id = parcel.order.id
    const over = (kind: DisputeKind, amount: number): Dispute[] => {
      const same = openOf
        .get(order_id)
        ?.find((one) => (one.kind === 'overcharged') === (kind === 'overcharged'))
      return disputeOver(context, { kind, order_id, amount }, same, occasion)
    }
    const gap = codGap(parcel)
    return [...over(gap < 0 ? 'short' : 'over', gap), ...over('overcharged', feeGap(parcel))]
  })
  await saveRows(tx, 'cod_disputes', changed)
}

/** A dispute follows its order: pieces that come back, or money typed in elsewhere, may explain it. */
export async function followDisputes(
  tx: Db,
  context: CommandContext,
  events: readonly ShopEvent[],
): Promise<void> {
  const changed = events.flatMap((event) =>
    event.type === 'sales.changed' || event.type === 'money.moved' ? event.ids : [],
  )
  const disputed = unique((await openDisputes(tx, changed)).flatMap((dispute) => dispute.order_id ?? []))
  if (disputed.length === 0) return
  await syncDisputes(tx, context, [...(await loadParcels(tx, disputed)).values()], { closesAs: 'corrected' })
}
