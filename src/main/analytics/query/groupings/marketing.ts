import { forKeys } from '@core/engine/rows'
import type { TextColumn } from '../../facts/schema'
import { asWritten, eitherOf, type GroupingDefinition, ofText } from './definition'

function written(column: TextColumn): GroupingDefinition {
  return { axis: ofText(column), labels: asWritten, isMany: true }
}

/** Each key stands for itself unless it has been given a name. */
function keysOr(
  keys: readonly string[],
  names: readonly { id: string; name: string }[],
): Map<string, string> {
  const labels = new Map(keys.map((key) => [key, key]))
  for (const { id, name } of names) if (name) labels.set(id, name)
  return labels
}

export const MARKETING_GROUPINGS = {
  'Order.post_id': {
    ...written('post'),
    async labels(keys, { db }) {
      const titles = await forKeys(keys, (ids) =>
        db.selectFrom('posts').select(['id', 'title as name']).where('id', 'in', ids),
      )
      return keysOr(keys, titles)
    },
    none: 'reports.none.post',
  },
  'Order.is_livestream': eitherOf('is_live', {
    false: 'reports.groups.notLive',
    true: 'reports.groups.live',
  }),
  'Order.ads_or_normal': {
    ...eitherOf('is_ad', { normal: 'reports.groups.normal', ads: 'reports.groups.ads' }),
    placesAds: true,
  },
  'Order.ad_id': {
    ...written('ad'),
    async labels(keys, { db }) {
      const names = await forKeys(keys, (ids) =>
        db
          .selectFrom('ad_spend')
          .select(({ fn }) => ['ad_id as id', fn.max('name').as('name')])
          .where('ad_id', 'in', ids)
          .groupBy('ad_id'),
      )
      return keysOr(keys, names)
    },
    none: 'reports.none.ad',
    placesAds: true,
  },
  'Order.ad_account_id': { ...written('ad_account'), none: 'reports.none.adAccount', placesAds: true },
  'UTM.source': written('utm_source'),
  'UTM.campaign': written('utm_campaign'),
  'UTM.medium': written('utm_medium'),
  'UTM.term': written('utm_term'),
  'UTM.content': written('utm_content'),
  'UTM.sale': written('utm_sale'),
  'UTM.affiliate': written('utm_affiliate'),
} satisfies Record<string, GroupingDefinition>
