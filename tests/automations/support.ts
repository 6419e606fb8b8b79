import { AutomationRunner } from '@hub/automations/runner'
import { openTestShop } from '../support/shop'

export const MINUTE = 60_000
export const HOUR = 60 * MINUTE

export function runnerOf(shop) {
  return new AutomationRunner(
    { read: (work) => work(shop.db), call: (name) => shop.call(name) },
    () => shop.now,
  )
}

/** Gives a test shop what the tests of automations say most often. */
export async function automate(shop) {
  const runner = runnerOf(shop)
  const owner = await shop.db.selectFrom('users').select('id').where('is_owner', '=', 1).executeTakeFirst()
  let count = 0
  return Object.assign(shop, {
    owner: owner.id,
    async rule(trigger, actions, more = {}) {
      const rule = {
        name: `Rule ${++count}`,
        trigger: trigger.type ? trigger : { type: trigger },
        actions,
        ...more,
      }
      return (await shop.call('automations.save', { rule })).id
    },
    /** The action that tells the owner. */
    tell: (words) => ({ type: 'notify', words, user_ids: [owner.id] }),
    runDue: () => runner.runDue(),
    /** Runs what is due, and gives all that the owner has been told, sorted. */
    async told() {
      await runner.runDue()
      return (await shop.call('automations.notices', { limit: 1000 })).rows.map(({ words }) => words).sort()
    },
    /** Oldest first. */
    runs: async (filter = {}) =>
      (await shop.call('automations.runs', { limit: 1000, ...filter })).rows.toReversed(),
    tag: async (name) => (await shop.call('tags.save', { name })).id,
    hire: async (name, permissions = ['ql_donhang']) =>
      (await shop.call('staff.save', { name, permissions })).id,
  })
}

export async function openAutomatedShop(dialect = 'sqlite') {
  const shop = await automate(await openTestShop(dialect, { settings: { language: 'en', name: 'Tiệm Mây' } }))
  const shirt = await shop.product('AO-1', { name: 'Áo thun', price: 200_000, stock: 100 })
  return Object.assign(shop, {
    shirt,
    sell: (quantity = 1, fields = {}) =>
      shop.order([[shirt, quantity]], { bill_full_name: 'Lan', bill_phone_number: '0912345678', ...fields }),
  })
}

export const when = (field, operator, value = null) => ({ field, operator, value })
export const outcomes = (run) => run.steps.map(({ outcome }) => outcome)
