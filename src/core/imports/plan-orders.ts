import { byId, present } from '@shared/collections'
import type { Message } from '@shared/failure'
import { phaseOf } from '@shared/order-status'
import type { z } from 'zod'
import { forKeys } from '../engine/rows'
import { collectedByOrder } from '../orders/collection'
import { lockOf } from '../orders/lock'
import { ordersWithReturns } from '../orders/move'
import { withItems } from '../orders/store'
import type { Order } from '../orders/tables'
import { withReturnItems } from '../returns/store'
import { readSettings } from '../shop/settings'
import type { Shop } from '../shop/tables'
import { requireWarehouse } from '../stock/warehouses'
import type { Shortage } from '../stocktaking/shortages'
import type { Db } from '../tables'
import type { Catalogue } from './catalogue'
import { isEmpty, type OrderBatch, type OrderDocument, type Outcome, rejection } from './documents'
import {
  ambiguity,
  type Identified,
  type Match,
  matchOrders,
  matchReturns,
  namesakeWarning,
  newDocumentId,
  originToFill,
} from './identity'
import { isGone, type LeavingOrder, latestDeparture, shortagesExplained } from './left-before-count'
import { catalogueFor, type Goods, unlinkedGoods } from './lines'
import { lastDocumentHash } from './memory'
import { orderChanges } from './order-changes'
import { type ImportedOrder, type PartialReturn, planPartialReturns } from './partial-returns'
import { type NewOrder, type Planned, planNewOrder } from './plan-order'
import { type OrderChange, planOrderChange, type StoredOrder } from './plan-order-change'
import { planNewReturn, planReturnChange, type ReturnChange } from './plan-return'
import { editedByStaff } from './reconcile'
import { shippingFor } from './shipping'

export interface Step<Work> {
  id: string
  document: OrderDocument
  hash: string
  work: Work
}

export interface OrderPlan {
  /** One for each document of the batch. */
  outcomes: Outcome[]
  catalogue: Catalogue
  warehouseId: string
  isHistory: boolean
  newOrders: Step<NewOrder>[]
  orderChanges: Step<OrderChange>[]
  newReturns: Step<Goods>[]
  returnChanges: Step<ReturnChange>[]
  partialReturns: PartialReturn[]
  /** What counts found missing because these orders had taken it. */
  explained: Shortage[]
}

async function followedByChannels(db: Db, orderIds: readonly string[]): Promise<Set<string | null>> {
  const rows = await forKeys(orderIds, (ids) =>
    db
      .selectFrom('channel_orders as held')
      .innerJoin('connections', 'connections.id', 'held.connection_id')
      .select('held.order_id')
      .where('held.order_id', 'in', ids)
      .where('held.is_rejected', '=', 0)
      .where('connections.is_paused', '=', 0),
  )
  return new Set(rows.map((row) => row.order_id))
}

async function loadStoredOrders(
  db: Db,
  orders: readonly Order[],
  isFromChannel: boolean,
): Promise<Map<string, StoredOrder>> {
  const ids = orders.map((order) => order.id)
  const withReturns = await ordersWithReturns(db, ids)
  const collected = await collectedByOrder(db, ids)
  const edited = await editedByStaff(db, ids)
  const followed = await followedByChannels(db, isFromChannel ? [] : ids)
  const { lock_statuses } = await readSettings(db)
  const customers = byId(
    await forKeys(
      orders.flatMap((order) => order.customer_id ?? []),
      (keys) => db.selectFrom('customers').select(['id', 'custom_id']).where('id', 'in', keys),
    ),
  )
  return new Map(
    (await withItems(db, orders)).map(({ order, items }) => [
      order.id,
      {
        order,
        items,
        hasReturns: withReturns.has(order.id),
        isCollected: (collected.get(order.id) ?? 0) > 0,
        isLocked: lockOf(order, lock_statuses) !== null,
        isLedByChannel: followed.has(order.id),
        edited: edited.get(order.id) ?? new Set(),
        customerCode: customers.get(order.customer_id ?? '')?.custom_id,
      },
    ]),
  )
}

function saysSomethingNew({ stored, hash }: Match<{ import_hash: string | null }>): boolean {
  return lastDocumentHash(stored?.import_hash ?? null) !== hash
}

function withOrigin<Work extends { fields: object }>(
  match: Match<Identified>,
  planned: Planned<Work>,
): Planned<Work> {
  const { outcome, work } = planned
  const origin = originToFill(match)
  if (!work || isEmpty(origin)) return planned
  return {
    outcome: { ...outcome, verdict: 'updated' },
    work: { ...work, fields: { ...work.fields, ...origin } },
  }
}

/** The orders that take goods off the shelf of a warehouse. Goods that the shop does not know were never counted. */
function leavingOrders(
  { newOrders, orderChanges }: Pick<OrderPlan, 'newOrders' | 'orderChanges'>,
  warehouseId: string,
  outcomes: ReadonlyMap<OrderDocument, Outcome>,
): LeavingOrder[] {
  const created = newOrders.flatMap(({ document, work }) => {
    const { status, inserted_at: placedAt, received_at_shop = false } = document
    if (!isGone(status) || placedAt === undefined) return []
    const lines = work.goods.lines.flatMap(({ variation, said, quantity_milli }) =>
      variation ? { variation_id: variation.id, name: said.name ?? said.sku ?? '', quantity_milli } : [],
    )
    const { messages } = present(outcomes.get(document))
    return { placedAt, leftBy: latestDeparture(placedAt, received_at_shop), lines, messages }
  })
  // However old they are, the shop had them as waiting when it counted.
  const moved = orderChanges.flatMap(({ document, work }) => {
    const { order, items } = work.before
    const isLeaving = isGone(work.status) && phaseOf(order.status) === 'open'
    if (!isLeaving || order.is_history || order.warehouse_id !== warehouseId) return []
    const { messages } = present(outcomes.get(document))
    return { placedAt: order.inserted_at, leftBy: undefined, lines: items, messages }
  })
  return [...created, ...moved]
}

/** The connected channel that a batch comes from. Its links count, whatever source each document names. */
export type ListedAs = Pick<OrderDocument, 'source' | 'account'>

/** Decides, without writing, what a batch of orders and returns does. A dry run and the real one both use it. */
export async function planOrders(
  db: Db,
  batch: z.output<typeof OrderBatch>,
  shop: Shop,
  listedAs?: ListedAs,
): Promise<OrderPlan> {
  const { timezone } = shop
  const { documents } = batch
  const orders = (
    await matchOrders(
      db,
      documents.filter((document) => !document.is_return),
      timezone,
    )
  ).filter(saysSomethingNew)
  const returns = (
    await matchReturns(
      db,
      documents.filter((document) => document.is_return),
      timezone,
    )
  ).filter(saysSomethingNew)
  const storedOrders = await loadStoredOrders(
    db,
    orders.flatMap(({ stored }) => stored ?? []),
    listedAs !== undefined,
  )
  const storedReturns = await withReturnItems(
    db,
    returns.flatMap(({ stored }) => stored ?? []),
  )
  const returnsById = new Map(storedReturns.map((stored) => [stored.document.id, stored]))
  const catalogue = await catalogueFor(
    db,
    [...orders, ...returns].map(({ document }) =>
      listedAs ? { ...listedAs, lines: document.lines } : document,
    ),
    batch.is_previewed,
  )
  const shippingOf = await shippingFor(db, shop, orders)

  const outcomes = new Map<OrderDocument, Outcome>()
  const seen = new Set<string>()
  function take<Work>(steps: Step<Work>[], match: Match<Identified>, decide: () => Planned<Work>): void {
    const { document, hash, stored } = match
    const id = stored?.id ?? newDocumentId(match)
    const fault: Message | undefined = seen.has(id)
      ? { message_code: 'imports.errors.repeatedOrder' }
      : ambiguity(match)
    const { outcome, work }: Planned<Work> = fault ? { outcome: rejection(fault) } : decide()
    seen.add(id)
    outcomes.set(document, outcome)
    const unlinked = stored || batch.is_previewed ? [] : unlinkedGoods(catalogue, document)
    if (unlinked.length > 0) outcome.unlinked = unlinked
    if (!work) return
    steps.push({ id, document, hash, work })
    const warning = namesakeWarning(match)
    if (warning) outcome.messages.push(warning)
    const newGoods = catalogue.takeNewGoods()
    if (newGoods.length > 0) outcome.new_goods = newGoods
  }

  const steps: Pick<OrderPlan, 'newOrders' | 'orderChanges' | 'newReturns' | 'returnChanges'> = {
    newOrders: [],
    orderChanges: [],
    newReturns: [],
    returnChanges: [],
  }
  for (const match of orders) {
    const { document } = match
    const stored = match.stored && present(storedOrders.get(match.stored.id))
    const shipping = shippingOf(document, stored?.order)
    if (stored)
      take(steps.orderChanges, match, () =>
        withOrigin(match, planOrderChange(catalogue, match, stored, shipping, timezone)),
      )
    else take(steps.newOrders, match, () => planNewOrder(catalogue, document, shipping, batch.is_history))
  }
  for (const match of returns) {
    const { document } = match
    const stored = match.stored && present(returnsById.get(match.stored.id))
    if (stored)
      take(steps.returnChanges, match, () =>
        withOrigin(match, planReturnChange(catalogue, document, stored, timezone)),
      )
    else take(steps.newReturns, match, () => planNewReturn(catalogue, document))
  }
  for (const { document, work } of steps.orderChanges) {
    const outcome = present(outcomes.get(document))
    if (outcome.verdict === 'updated') outcome.changes = orderChanges(work)
  }
  const imported = [
    ...steps.newOrders.map(({ id, document }) => ({ id, document, status: document.status })),
    ...steps.orderChanges.map(({ id, document, work: { status, goods, before } }) => ({
      ...{ id, document, status },
      items: goods ? undefined : before.items,
    })),
  ].map((order): ImportedOrder => ({ ...order, outcome: present(outcomes.get(order.document)) }))
  const warehouseId = await requireWarehouse(db, batch.warehouse_id)
  const leaving = batch.is_history ? [] : leavingOrders(steps, warehouseId, outcomes)
  return {
    ...steps,
    partialReturns: await planPartialReturns(db, catalogue, imported),
    catalogue,
    warehouseId,
    explained: await shortagesExplained(db, warehouseId, leaving),
    isHistory: batch.is_history,
    outcomes: documents.map(
      (document) => outcomes.get(document) ?? { verdict: 'unchanged', messages: [], writes: false },
    ),
  }
}
