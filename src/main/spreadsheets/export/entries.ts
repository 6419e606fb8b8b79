import { isAbsolute } from 'node:path'
import { CustomerListing } from '@core/customers/filter'
import { Id } from '@core/engine/fields'
import { GoodsFilter } from '@core/goods/list'
import { OrderFilter } from '@core/order-list/filter'
import { AwayFilter } from '@core/outgoing/away'
import { WriteOffFilter } from '@core/outgoing/write-offs'
import { PaceRange } from '@core/packing/pace'
import { OverdueFilter } from '@core/returns/overdue'
import { unique } from '@shared/collections'
import { LANGUAGES, type Language } from '@shared/locales'
import { Can } from '@shared/permissions'
import { createTranslator } from '@shared/translator'
import { z } from 'zod'
import { ReportRequest } from '../../analytics/request'
import { type JobContext, job } from '../../host/entries'
import { type Saved, saveSheets } from '../write/save'
import type { Sheet } from '../write/sheet'
import type { ExportContext } from './control-totals'
import { customerSheets } from './customers'
import { goodsListSheets, goodsSheets } from './goods'
import { orderSheets } from './orders'
import { awaySheets, writeOffSheets } from './outgoing'
import { packerSheets } from './packers'
import { handoverSheets, overdueSheets } from './parcels'
import { productSheets } from './records'
import { reportSheet } from './report'

const Target = z.strictObject({
  /** Its ending, `.xlsx` or `.csv`, chooses the format. */
  file: z.string().refine((file) => isAbsolute(file) && !file.includes('\0')),
  /** Of the headers and labels. The default is the shop's. */
  language: z.enum(LANGUAGES).optional(),
})

async function save(
  { file, language }: { file: string; language?: Language },
  context: JobContext,
  sheetsOf: (context: ExportContext) => Sheet[] | Promise<Sheet[]>,
): Promise<Saved> {
  const translator = createTranslator(language ?? context.shop.language, context.shop)
  return saveSheets(file, await sheetsOf({ ...context, translator }), context)
}

const orders = job({
  name: 'exports.orders',
  needs: [Can.ManageOrders, Can.ExportOrders],
  lane: 'files',
  reads: [],
  input: Target.extend({
    filter: OrderFilter.prefault({}),
    /** These orders, whatever the filter says. */
    order_ids: z.array(Id).min(1).optional(),
  }),
  run: (input, context) => save(input, context, (exporting) => orderSheets(input, exporting)),
})

const products = job({
  name: 'exports.products',
  needs: Can.ManageProducts,
  lane: 'files',
  reads: [],
  input: Target,
  run: (input, context) => save(input, context, productSheets),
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

const report = job({
  name: 'exports.report',
  needs: Can.ViewReports,
  // The report engine belongs to this lane.
  lane: 'reports',
  reads: [],
  input: Target.extend({
    /** A sheet for each, named after its grouping. */
    reports: z
      .array(ReportRequest)
      .min(1)
      .refine((reports) => unique(reports.map(({ group_by }) => group_by)).length === reports.length),
  }),
  run: (input, context) =>
    save(input, context, async (exporting) => {
      const sheets: Sheet[] = []
      for (const request of input.reports) sheets.push(await reportSheet(request, exporting))
      return sheets
    }),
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

export const exportJobs = [
  orders,
  products,
  customers,
  report,
  packers,
  handover,
  overdue,
  goods,
  goodsList,
  away,
  writeOffs,
]
