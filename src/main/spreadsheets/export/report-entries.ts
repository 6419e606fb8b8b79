import { extname } from 'node:path'
import { refusal } from '@shared/failure'
import { Can } from '@shared/permissions'
import { ExportedPage } from '@shared/reports/exported'
import { createTranslator } from '@shared/translator'
import { OrdersRequest } from '../../analytics/request'
import { job } from '../../host/entries'
import { ordersBehindSheet } from './orders-behind'
import { reportPaper, reportSheets } from './report'
import { save, Target } from './target'

// The report engine belongs to their lane, and checks the rights to each figure.

const workbook = job({
  name: 'exports.report',
  needs: Can.ViewReports,
  lane: 'reports',
  reads: [],
  input: Target.extend(ExportedPage.shape),
  async run(input, context) {
    if (input.cards.length > 1 && extname(input.file).toLowerCase() === '.csv')
      throw refusal('savedReports.errors.oneTablePerCsv')
    return save(input, context, (exporting) => reportSheets(input, exporting))
  },
})

const paper = job({
  name: 'reports.paper',
  needs: Can.ViewReports,
  lane: 'reports',
  reads: [],
  input: ExportedPage.extend({ language: Target.shape.language }),
  run: (input, context) =>
    reportPaper(input, {
      ...context,
      translator: createTranslator(input.language ?? context.shop.language, context.shop),
    }),
})

const ordersBehind = job({
  name: 'exports.ordersBehind',
  needs: [Can.ViewReports, Can.ExportOrders],
  lane: 'reports',
  reads: [],
  input: Target.extend({ figure: OrdersRequest }),
  run: (input, context) =>
    save(input, context, async (exporting) => [await ordersBehindSheet(input.figure, exporting)]),
})

export const reportExports = [workbook, paper, ordersBehind] as const
