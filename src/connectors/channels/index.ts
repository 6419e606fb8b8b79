import type { Family } from '../frame/types'
import { channelJobs } from './jobs'
import { lazada } from './lazada'
import { pancake } from './pancake'
import { listingPoll, orderPoll } from './polls'
import { shopee } from './shopee'
import { shopify } from './shopify'
import { tiendanube } from './tiendanube'
import { tiktok } from './tiktok'
import { woocommerce } from './woocommerce'

export const channelFamily: Family = {
  connectors: [shopee, tiktok, lazada, shopify, woocommerce, tiendanube, pancake],
  jobs: channelJobs,
  polls: [orderPoll, listingPoll],
}
