import { OrderSource } from '../order-sources'

export const CHANNEL_ID_FIELDS = ['psid', 'fb_id', 'page_id', 'global_id'] as const

/** Who a customer is on one of the shop's pages. An id that is not known is empty. */
export type ChannelIds = Record<(typeof CHANNEL_ID_FIELDS)[number], string>

const PREFIXES = [
  ['wa_', OrderSource.WhatsApp],
  ['ig_', OrderSource.Instagram],
  ['igo_', OrderSource.Instagram],
  ['sp_', OrderSource.Shopee],
  ['zl_', OrderSource.Zalo],
  ['ln_', OrderSource.Line],
] as const

/** The source that a prefix on any of the ids names. Ids without one are Facebook's. */
export function channelOf(ids: ChannelIds): number {
  const named = PREFIXES.find(([prefix]) => CHANNEL_ID_FIELDS.some((field) => ids[field].startsWith(prefix)))
  return named?.[1] ?? OrderSource.Facebook
}

/** The ids that name the person, and not the shop's page. */
export function personalIds({ psid, fb_id, global_id }: ChannelIds): string[] {
  return [psid, fb_id, global_id].filter(Boolean)
}
