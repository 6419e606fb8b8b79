import { allowedOrigins } from '@core/webhooks/hosts'
import type { ShopBackend } from '../backend'
import type { Reach } from './outbound'

/** A desktop stands on the shop's own network. A hub's network is its operator's, who has to open it. */
export async function reachOf(shop: Pick<ShopBackend, 'kind' | 'read'>): Promise<Reach> {
  return {
    origins: await shop.read(allowedOrigins),
    allowsPrivate: shop.kind === 'desktop' || process.env.SAMPAN_ALLOW_PRIVATE_HOSTS === '1',
  }
}
