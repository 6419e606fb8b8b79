import { Can } from '@shared/permissions'
import { command, query } from '../engine/entries'
import { OrderBatch, ProductBatch, rejections } from './documents'
import { planOrders } from './plan-orders'
import { ProductPlan } from './products'
import { previewPurchases, recordPurchases } from './purchases'
import { OrderWriter } from './write-orders'

const previewOrders = query({
  name: 'imports.previewOrders',
  needs: Can.ManageOrders,
  lane: 'files',
  reads: ['orders', 'returns', 'variations'],
  input: OrderBatch,
  async run(db, batch, { shop }) {
    return (await planOrders(db, batch, shop)).outcomes
  },
})

export const recordOrders = command({
  name: 'imports.recordOrders',
  kind: 'fact',
  setbacks: rejections,
  needs: Can.ManageOrders,
  input: OrderBatch,
  async run(tx, batch, context) {
    const plan = await planOrders(tx, batch, context.shop)
    await new OrderWriter(tx, context, plan).write()
    return plan.outcomes
  },
})

const previewProducts = query({
  name: 'imports.previewProducts',
  needs: Can.ManageProducts,
  lane: 'files',
  reads: ['products', 'variations'],
  input: ProductBatch,
  async run(db, batch, { actor }) {
    return (await ProductPlan.of(db, batch, actor, true)).outcomes
  },
})

export const recordProducts = command({
  name: 'imports.recordProducts',
  kind: 'fact',
  setbacks: rejections,
  needs: Can.ManageProducts,
  input: ProductBatch,
  async run(tx, batch, context) {
    const plan = await ProductPlan.of(tx, batch, context.actor)
    await plan.write(context)
    return plan.outcomes
  },
})

export const importEntries = [
  previewOrders,
  recordOrders,
  previewProducts,
  recordProducts,
  previewPurchases,
  recordPurchases,
]
