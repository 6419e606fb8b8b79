import { Can } from '@shared/permissions'
import { command, query } from '../engine/entries'
import { rejections } from '../imports/documents'
import { settleCounts } from './counts'
import { settleCustomers } from './customers'
import { CountBatch, CustomerBatch, LotBatch, OrderUpdateBatch, ParcelBatch } from './documents'
import { settleLots } from './lots'
import { settleOrderUpdates } from './order-updates'
import { settleParcels } from './parcels'

const previewOrderUpdates = query({
  name: 'imports.previewOrderUpdates',
  needs: Can.ManageOrders,
  lane: 'files',
  reads: ['orders'],
  input: OrderUpdateBatch,
  run: (db, batch, asker) => settleOrderUpdates(db, batch, asker),
})

export const recordOrderUpdates = command({
  name: 'imports.recordOrderUpdates',
  kind: 'request',
  needs: Can.ManageOrders,
  input: OrderUpdateBatch,
  run: (tx, batch, context) => settleOrderUpdates(tx, batch, context, context),
})

const previewParcels = query({
  name: 'imports.previewParcels',
  needs: Can.ManageOrders,
  lane: 'files',
  reads: ['orders', 'shipments'],
  input: ParcelBatch,
  run: (db, batch, asker) => settleParcels(db, batch, asker),
})

export const recordParcels = command({
  name: 'imports.recordParcels',
  kind: 'fact',
  setbacks: rejections,
  needs: Can.ManageOrders,
  input: ParcelBatch,
  run: (tx, batch, context) => settleParcels(tx, batch, context, context),
})

const previewCustomers = query({
  name: 'imports.previewCustomers',
  needs: Can.UpdateCustomers,
  lane: 'files',
  reads: ['customers'],
  input: CustomerBatch,
  run: (db, batch) => settleCustomers(db, batch),
})

export const recordCustomers = command({
  name: 'imports.recordCustomers',
  kind: 'request',
  needs: Can.UpdateCustomers,
  input: CustomerBatch,
  run: (tx, batch, context) => settleCustomers(tx, batch, context),
})

const previewLots = query({
  name: 'imports.previewLots',
  needs: Can.ManageStock,
  lane: 'files',
  reads: ['lots', 'lot_levels'],
  input: LotBatch,
  run: (db, batch, { shop }) => settleLots(db, batch, shop.timezone),
})

export const recordLots = command({
  name: 'imports.recordLots',
  kind: 'request',
  needs: Can.ManageStock,
  input: LotBatch,
  run: (tx, batch, context) => settleLots(tx, batch, context.shop.timezone, context),
})

const previewCounts = query({
  name: 'imports.previewCounts',
  needs: Can.CountStock,
  lane: 'files',
  reads: ['goods_documents'],
  input: CountBatch,
  run: (db, batch, { now }) => settleCounts(db, batch, now),
})

export const recordCounts = command({
  name: 'imports.recordCounts',
  kind: 'request',
  needs: Can.CountStock,
  input: CountBatch,
  run: (tx, batch, context) => settleCounts(tx, batch, context.now, context),
})

export const recordImportEntries = [
  previewOrderUpdates,
  recordOrderUpdates,
  previewParcels,
  recordParcels,
  previewCustomers,
  recordCustomers,
  previewLots,
  recordLots,
  previewCounts,
  recordCounts,
]
