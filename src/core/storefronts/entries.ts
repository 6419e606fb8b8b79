import { defined, present } from '@shared/collections'
import { z } from 'zod'
import { OutsideOrder } from '../channels/outside-order'
import { takeOutsideOrders } from '../channels/take-in'
import { command } from '../engine/entries'
import { Code, Id } from '../engine/fields'
import { OrderFields } from '../orders/input'
import { requireOrder, updateOrder } from '../orders/store'
import { addPage } from '../sources/store'

export const StorefrontOrder = z.strictObject({
  order: OutsideOrder,
  /** The abandoned cart that it came of, if that had another id. */
  cart_id: Code.optional(),
  marketing: OrderFields.shape.marketing,
})

/** Takes in what a storefront builder, a chat plugin or a dropship platform sent. */
const takeOrder = command({
  name: 'storefronts.takeOrder',
  kind: 'online',
  needs: 'admin',
  input: StorefrontOrder.extend({ page_name: z.string().max(250), warehouse_id: Id.optional() }),
  async run(tx, { order, cart_id, marketing, page_name, warehouse_id }, context) {
    const { document } = order
    if (document.source !== null) await addPage(tx, document.source, document.account, page_name)
    const isOtherId = cart_id && cart_id !== document.custom_id
    const cart = { document: { ...document, custom_id: cart_id }, became: document.custom_id }
    if (isOtherId) await takeOutsideOrders(tx, context, [cart], warehouse_id)
    const taken = present((await takeOutsideOrders(tx, context, [order], warehouse_id))[0])
    const said = defined(marketing ?? {})
    if (!taken.order_id || taken.verdict === 'rejected' || Object.keys(said).length === 0) return taken
    const stored = (await requireOrder(tx, taken.order_id)).order
    // What staff have corrected stays.
    const merged = JSON.stringify({ ...said, ...JSON.parse(stored.marketing ?? '{}') })
    const isNews = Object.keys(said).some((field) => !(field in JSON.parse(stored.marketing ?? '{}')))
    if (isNews) await updateOrder(tx, stored, { marketing: merged })
    return taken
  },
})

export const storefrontEntries = [takeOrder] as const
