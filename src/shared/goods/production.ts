import { scale } from '../arithmetic'
import { DocumentKind } from '../document-number'
import { Can } from '../permissions'
import type { GoodsScheme } from './scheme'

export const ProductionStatus = { New: 0, Started: 1, Partly: 2, Completed: 3, Canceled: 7 } as const

const { New, Started, Partly, Completed, Canceled } = ProductionStatus

export const productionScheme: GoodsScheme = {
  numbering: DocumentKind.Production,
  route: '/shop/manufacture/production',
  needs: [Can.ManageStock, Can.ManageProduction],
  noteGroup: 'making',
  title: 'production.title',
  name: 'production.name',
  slip: { party: 'production.party', done: 'production.made' },
  statuses: [
    { id: New, label: 'goods.new', tone: 'plain', next: [Canceled, Started], isEditable: true },
    {
      id: Started,
      label: 'production.started',
      tone: 'moving',
      action: 'production.start',
      next: [Canceled],
    },
    { id: Partly, label: 'production.partly', tone: 'warn', next: [Canceled] },
    { id: Completed, label: 'production.completed', tone: 'good', next: [Canceled] },
    {
      id: Canceled,
      label: 'goods.canceled',
      tone: 'bad',
      action: 'goods.cancel',
      next: [],
      isCancelled: true,
    },
  ],
}

export function isInProduction({ status }: { status: number }): boolean {
  return status === Started || status === Partly
}

/** The share of a line's planned material that `made` more pieces should take. In thousandths; the shares add up exactly. */
export function plannedUse(
  planned: number,
  line: { quantity_milli: number; done_milli: number },
  made: number,
): number {
  return (
    scale(planned, line.done_milli + made, line.quantity_milli) -
    scale(planned, line.done_milli, line.quantity_milli)
  )
}
