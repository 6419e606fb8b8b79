import { DocumentKind } from '../document-number'
import { Can } from '../permissions'
import { cancelledStatus, type GoodsScheme } from './scheme'

export const ExportStatus = { New: 0, Shipping: 4, Exported: 1, Canceled: 2 } as const

const { New, Shipping, Exported, Canceled } = ExportStatus

export const exportScheme: GoodsScheme = {
  numbering: DocumentKind.Export,
  route: '/shop/product/export',
  needs: Can.ManageStock,
  noteGroup: 'export',
  title: 'goods.export.title',
  name: 'goods.export.name',
  slip: { party: 'goods.export.party', isCosted: true },
  statuses: [
    { id: New, label: 'goods.new', tone: 'plain', next: [Canceled, Shipping, Exported], isEditable: true },
    {
      id: Shipping,
      label: 'goods.export.shipping',
      tone: 'moving',
      action: 'goods.export.ship',
      next: [Canceled, Exported],
    },
    {
      id: Exported,
      label: 'goods.export.exported',
      tone: 'good',
      action: 'goods.export.finish',
      next: [Canceled],
    },
    cancelledStatus(Canceled),
  ],
}
