import { DocumentKind } from '../document-number'
import { Can } from '../permissions'
import { cancelledStatus, type GoodsScheme } from './scheme'

export const TransferStatus = { New: 0, Shipping: 4, Received: 1, Canceled: 2 } as const

const { New, Shipping, Received, Canceled } = TransferStatus

export const transferScheme: GoodsScheme = {
  numbering: DocumentKind.Transfer,
  route: '/shop/product/transfer',
  needs: Can.ManageTransfers,
  noteGroup: 'transfer',
  title: 'transfers.title',
  name: 'transfers.name',
  slip: { done: 'transfers.done', isCosted: true },
  statuses: [
    { id: New, label: 'goods.new', tone: 'plain', next: [Canceled, Received, Shipping], isEditable: true },
    {
      id: Shipping,
      label: 'transfers.shipping',
      tone: 'moving',
      action: 'transfers.ship',
      next: [Canceled, Received],
    },
    {
      id: Received,
      label: 'transfers.received',
      tone: 'good',
      action: 'transfers.receiveAll',
      next: [Canceled],
    },
    cancelledStatus(Canceled),
  ],
}
