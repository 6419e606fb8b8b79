import { CustomerListing } from '@core/customers/filter'
import { Id } from '@core/engine/fields'
import { GoodsFilter } from '@core/goods/list'
import { AwayFilter } from '@core/outgoing/away'
import { WriteOffFilter } from '@core/outgoing/write-offs'
import { PaceRange } from '@core/packing/pace'
import { OverdueFilter } from '@core/returns/overdue'
import { refusal } from '@shared/failure'
import { ORDER_COLUMN_IDS } from '@shared/order-columns'
import { Can } from '@shared/permissions'
import { z } from 'zod'
import { job } from '../../host/entries'
import { customerSheets } from './customers'
import { GhnOptions, saveGhnSheet } from './ghn'
import { goodsListSheets, goodsSheets } from './goods'
import { EXPORTED_LISTS } from './lists'
import { listSheet } from './lists/list-export'
import { OrderChoice } from './order-choice'
import { orderListSheets } from './order-list'
import { orderSheets } from './orders'
import { awaySheets, writeOffSheets } from './outgoing'
import { packerSheets } from './packers'
import { handoverSheets, overdueSheets } from './parcels'
import { savePictures } from './pictures'
import { ProductChoice } from './product-choice'
import { productSheets } from './records'
import { reportExports } from './report-entries'
import { statementExport } from './statement'
import { save, Target } from './target'

const orders = job({
  name: 'exports.orders',
  needs: [Can.ManageOrders, Can.ExportOrders],
  lane: 'files',
  reads: [],
  input: Target.extend(OrderChoice.shape),
  run: (input, context) => save(input, context, (exporting) => orderSheets(input, exporting)),
})

const orderList = job({
  name: 'exports.orderList',
  needs: [Can.ManageOrders, Can.ExportOrders],
  lane: 'files',
  reads: [],
  input: Target.extend({ ...OrderChoice.shape, columns: z.array(z.enum(ORDER_COLUMN_IDS)).min(1) }),
  run: (input, context) => save(input, context, (exporting) => orderListSheets(input, exporting)),
})

const ghn = job({
  name: 'exports.ghn',
  needs: [Can.ManageOrders, Can.ExportOrders, Can.SendToCarriers],
  lane: 'files',
  reads: [],
  input: Target.extend({ ...OrderChoice.shape, ...GhnOptions.shape }),
  run: (input, context) => saveGhnSheet(input, context),
})

const products = job({
  name: 'exports.products',
  needs: Can.ManageProducts,
  lane: 'files',
  reads: [],
  input: Target.extend(ProductChoice.shape),
  run: (input, context) => save(input, context, (exporting) => productSheets(input, exporting)),
})

const pictures = job({
  name: 'exports.pictures',
  needs: Can.ManageProducts,
  lane: 'files',
  reads: [],
  input: Target.extend(ProductChoice.shape),
  run: (input, context) => savePictures(input.file, input, context),
})

const customers = job({
  name: 'exports.customers',
  needs: Can.ViewCustomers,
  lane: 'files',
  reads: [],
  input: Target.extend({
    listing: CustomerListing.prefault({ sort: 'added', descending: false }),
    /** This audience's members, in place of those whom the listing's filter finds. */
    audience_id: Id.optional(),
  }),
  run: (input, context) => save(input, context, (exporting) => customerSheets(input, exporting)),
})

const packers = job({
  name: 'exports.packers',
  needs: Can.ViewReports,
  lane: 'files',
  reads: [],
  input: Target.extend(PaceRange.shape),
  run: (input, context) => save(input, context, (exporting) => packerSheets(input, exporting)),
})

const handover = job({
  name: 'exports.handover',
  needs: [Can.ManageOrders, Can.ExportOrders],
  lane: 'files',
  reads: [],
  input: Target.extend({ handover_id: Id }),
  run: (input, context) => save(input, context, (exporting) => handoverSheets(input.handover_id, exporting)),
})

const overdue = job({
  name: 'exports.overdue',
  needs: [Can.ManageOrders, Can.ExportOrders],
  lane: 'files',
  reads: [],
  input: Target.extend(OverdueFilter.shape),
  run: (input, context) => save(input, context, (exporting) => overdueSheets(input, exporting)),
})

// The next three ask for the permission of the kind of document that they are given.

const goods = job({
  name: 'exports.goods',
  needs: 'member',
  lane: 'files',
  reads: [],
  input: Target.extend({ id: Id }),
  run: (input, context) => save(input, context, (exporting) => goodsSheets(input.id, exporting)),
})

const goodsList = job({
  name: 'exports.goodsList',
  needs: 'member',
  lane: 'files',
  reads: [],
  input: Target.extend({ filter: GoodsFilter }),
  run: (input, context) => save(input, context, (exporting) => goodsListSheets(input.filter, exporting)),
})

const away = job({
  name: 'exports.away',
  needs: 'member',
  lane: 'files',
  reads: [],
  input: Target.extend({ filter: AwayFilter }),
  run: (input, context) => save(input, context, (exporting) => awaySheets(input.filter, exporting)),
})

const writeOffs = job({
  name: 'exports.writeOffs',
  needs: Can.ManageStock,
  lane: 'files',
  reads: [],
  input: Target.extend({ filter: WriteOffFilter }),
  run: (input, context) => save(input, context, (exporting) => writeOffSheets(input.filter, exporting)),
})

const list = job({
  name: 'exports.list',
  // The list's own query checks the rest.
  needs: 'staff',
  lane: 'files',
  reads: [],
  input: Target.extend({
    /** The name of the list's query. */
    list: z.string(),
    /** That query's input, without its window. */
    input: z.record(z.string(), z.unknown()).default({}),
  }),
  run: (input, context) =>
    save(input, context, async (exporting) => {
      const chosen = EXPORTED_LISTS.find(({ query }) => query === input.list)
      if (!chosen) throw refusal('errors.unknownCall', { name: input.list })
      return [await listSheet(chosen, input.input, exporting)]
    }),
})

export const exportJobs = [
  list,
  orders,
  orderList,
  ghn,
  pictures,
  products,
  customers,
  ...reportExports,
  packers,
  handover,
  overdue,
  goods,
  goodsList,
  away,
  writeOffs,
  statementExport,
]
