import { basicAuth } from '../../frame/signing'
import type { HttpReply, HttpRequest, Link } from '../../frame/types'

export const PAGE_SIZE = 100

/** Some web hosts drop the `Authorization` header, and WooCommerce then takes the keys in the address. */
export function callStore(
  link: Link,
  path: string,
  request: Omit<HttpRequest, 'url'> = {},
): Promise<HttpReply> {
  const keys = { consumer_key: link.field('consumer_key'), consumer_secret: link.field('consumer_secret') }
  const signed = link.field('keys_in_address')
    ? { query: { ...request.query, ...keys } }
    : { headers: { authorization: basicAuth(keys.consumer_key, keys.consumer_secret) } }
  return link.http({
    ...request,
    ...signed,
    url: `${link.field('address').replace(/\/+$/, '')}/wp-json/wc/v3${path}`,
  })
}
