import assert from 'node:assert/strict'
import { graphError, graphPage, graphStandIn, META_KEYS } from './graph'

const ACCOUNT = '998877665544'
/** Facebook may give fewer than were asked for. */
const PAGE_SIZE = 3

/** `spent` holds `{ day, ad_id, ad_name, spend }`, with the amount as Facebook writes it. */
export async function facebookAdsStandIn(currency = 'VND') {
  const spent = []
  const self = await graphStandIn('facebook_ads', ({ query }, [id, edge]) => {
    if (id !== `act_${ACCOUNT}`) return graphError(100, `Object with ID '${id}' does not exist`)
    if (!edge) return { id, name: 'Lụa Ads', currency }
    if (edge !== 'insights') return undefined
    assert.deepEqual([query.level, query.time_increment], ['ad', '1'])
    const { since, until } = JSON.parse(query.time_range)
    assert.ok(since <= until)
    const rows = spent
      .filter(({ day }) => day >= since && day <= until)
      .map(({ day, ...ad }) => ({ ...ad, account_currency: currency, date_start: day, date_stop: day }))
    return graphPage(rows, { ...query, limit: PAGE_SIZE })
  })
  return Object.assign(self, {
    spent,
    fields: { ad_account_id: `act_${ACCOUNT}`, access_token: META_KEYS.access_token },
  })
}
