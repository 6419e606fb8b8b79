import { call, type ResultOf } from '../../../app/api'
import type { Session } from '../../../app/session'
import { type Draft, toOrderInput } from './draft'
import { promotionChoices } from './promotions'

/** Saves a new order with the promotions that its form showed. */
export async function placeOrder(draft: Draft, shop: Session['shop']): Promise<ResultOf<'orders.create'>> {
  const promotions = await promotionChoices(draft, undefined, shop)
  return call('orders.create', { ...toOrderInput(draft), promotions }, { id: draft.id })
}
