import { StorefrontOrder } from '@core/storefronts/entries'
import { Refusal } from '@shared/failure'
import { OrderSource } from '@shared/order-sources'
import { OrderStatus } from '@shared/order-status'
import { type Connector, jobType } from '../../frame/types'
import { receiveSigned, unprocessable } from '../signed'
import { StorefrontMessage, toStorefrontOrder } from './message'

export const takeOrder = jobType({
  name: 'storefronts.takeOrder',
  label: 'partners.actions.takeOrder',
  payload: StorefrontOrder,
  repeatsSafely: true,
  async send(work, said): Promise<void> {
    const warehouse_id = work.field('warehouse_id') || undefined
    const taken = await work.call('storefronts.takeOrder', {
      ...said,
      warehouse_id,
      page_name: work.connection.name,
    })
    if (taken.verdict === 'rejected') throw new Refusal(taken.messages[0] ?? {})
  },
})

function storefront(service: string, status: number, usualSource?: number): Connector {
  return {
    service,
    /** There is nobody to call: the sender proves its side with a `webhook.test`. */
    test: async () => undefined,
    receive: (work, request) =>
      receiveSigned(work, request, StorefrontMessage, async (message, key) => {
        if (message.type === 'webhook.test') return { jobs: [] }
        const { type, data } = message
        const own = (await work.call('shop.current', {})).shop?.currency
        if (data.currency && data.currency.toUpperCase() !== own)
          return unprocessable([{ path: 'data.currency', message: `The shop counts in ${own}` }])
        const origin = {
          source: usualSource ?? Number(work.field('source')),
          account: work.field('page_id'),
          status,
        }
        const payload = toStorefrontOrder(data, type === 'cart.abandoned', origin)
        // A cart, its order and that order's changes are taken in as they came.
        return { jobs: [{ type: takeOrder.name, key, subject: data.id, subject_id: 'orders', payload }] }
      }),
  }
}

export const storefronts = [
  storefront('storefront_webhook', OrderStatus.FromStorefront),
  storefront('chat_plugin', OrderStatus.FromWeb, OrderSource.ChatPlugin),
  storefront('dropship', OrderStatus.New, OrderSource.Own),
]
