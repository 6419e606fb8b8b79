import { unique } from '@shared/collections'
import { Can } from '@shared/permissions'
import { type Gs1Code, readGs1 } from '@shared/scanning/gs1'
import { z } from 'zod'
import { packSizeOf, piecesOf } from '../catalog/scanned'
import { variationIdsForCode } from '../catalog/store'
import { query } from '../engine/entries'
import { Id, ScannedCode } from '../engine/fields'
import { forKeys } from '../engine/rows'
import { judgeLabelScan } from '../labels/store'
import { findByReference, requireOrder } from '../orders/store'
import { orderNumbersWithCounter } from '../sync/prefixes'
import type { Db } from '../tables'
import { type Goods, type PackingOrder, viewGoods, viewPackingOrder } from './views'

const MAX_ORDERS_SHOWN = 5

export interface Lookup {
  /** The reading that named something, or else the likeliest one. */
  code: string
  orders: PackingOrder[]
  goods: Goods[]
  /** The lot, expiry and amount, if the code is a GS1 one. */
  gs1: Gs1Code | null
  /** The pieces that it stands for: more than one for a box, or a GS1 code with a count. */
  quantity: number
}

interface Match {
  code: string
  orderIds: string[]
  variationIds: string[]
}

async function match(db: Db, code: string): Promise<Match> {
  const orderIds = (await findByReference(db, code)).map((order) => order.id)
  return { code, orderIds, variationIds: await variationIdsForCode(db, code) }
}

function idsOf({ orderIds, variationIds }: Match): string[] {
  return [...orderIds, ...variationIds]
}

async function matchCounter(db: Db, code: string): Promise<Match> {
  const orders = await forKeys(await orderNumbersWithCounter(db, code), (numbers) =>
    db
      .selectFrom('orders')
      .select(['id', 'display_id'])
      .where('display_id', 'in', numbers)
      .orderBy('display_id'),
  )
  const [only, ...others] = orders
  return {
    code: only && others.length === 0 ? only.display_id : code,
    orderIds: orders.map(({ id }) => id),
    variationIds: [],
  }
}

/** The orders and goods that a scan names. */
export const lookUpScan = query({
  name: 'packing.lookup',
  needs: Can.ManageOrders,
  lane: 'scans',
  reads: ['orders', 'variations', 'products'],
  input: z.strictObject({
    readings: z.tuple([ScannedCode], ScannedCode),
    is_repaired: z.boolean().default(false),
    is_typed: z.boolean().default(false),
  }),
  async run(db, { readings, is_repaired, is_typed }, { actor }): Promise<Lookup> {
    const matches: Match[] = []
    for (const code of readings.filter(Boolean)) matches.push(await match(db, code))
    if (is_typed) matches.push(await matchCounter(db, readings[0]))
    const found = matches.find((one) => idsOf(one).length > 0)
    const isGuess = is_repaired && unique(matches.flatMap(idsOf)).length > 1
    if (!found || isGuess) return { code: readings[0], orders: [], goods: [], gs1: null, quantity: 1 }
    const orders: PackingOrder[] = []
    for (const id of found.orderIds.slice(0, MAX_ORDERS_SHOWN)) {
      const named = await requireOrder(db, id)
      const is_old_label = !is_typed && (await judgeLabelScan(db, named, found.code)) === 'old'
      orders.push({ ...(await viewPackingOrder(db, named, actor)), is_old_label })
    }
    const goods = await viewGoods(db, found.variationIds, actor)
    const gs1 = readGs1(found.code) ?? null
    const size = await packSizeOf(db, found.code)
    return { code: found.code, orders, goods, gs1, quantity: piecesOf(gs1, size) ?? size }
  },
})

export const packingOrder = query({
  name: 'packing.order',
  needs: Can.ManageOrders,
  lane: 'scans',
  reads: ['orders', 'order_items'],
  input: z.strictObject({ order_id: Id }),
  async run(db, { order_id }, { actor }) {
    return viewPackingOrder(db, await requireOrder(db, order_id), actor)
  },
})
