import type { Choices } from '@shared/automations/choices'
import { ruleProblems } from '@shared/automations/problems'
import type { Rule, Trigger } from '@shared/automations/rule'
import { Refusal } from '@shared/failure'
import { Can, may } from '@shared/permissions'
import { createTranslator } from '@shared/translator'
import { messageChoices } from '../messages/choices'
import { readTags } from '../orders/tags'
import type { Shop } from '../shop/tables'
import { readActors } from '../staff/store'
import type { Db, TableName } from '../tables'
import { printingStations } from './prints'
import { vocabularyOf } from './subjects'
import { optionsOf } from './subjects/options'
import { recordChoices } from './subjects/record'
import { named } from './subjects/subject'

export const CHOICE_READS: readonly TableName[] = [
  'shop',
  'users',
  'tags',
  'warehouses',
  'stations',
  'webhooks',
  'categories',
  'brands',
  'customer_levels',
  'order_sources',
  'custom_carriers',
  'crm_tables',
  'crm_fields',
  'connections',
  'message_templates',
]

export async function choicesFor(db: Db, shop: Shop, trigger: Trigger): Promise<Choices> {
  const translator = createTranslator(shop.language, shop)
  const staff = (await readActors(db)).filter(({ user }) => user.is_active)
  return {
    ...(await vocabularyOf(db, { shop, trigger, translator })),
    ...(await recordChoices(db, shop, trigger)),
    ...(await messageChoices(db)),
    country_code: shop.country_code,
    users: staff.map(({ actor }) => ({
      value: actor.id,
      label: actor.name,
      takes_orders: may(actor, Can.ManageOrders),
    })),
    tags: named((await readTags(db, shop)).filter((tag) => tag.is_choosable)),
    warehouses: await optionsOf(db, 'warehouses'),
    stations: await printingStations(db, translator),
    webhooks: named(await db.selectFrom('webhooks').select(['id', 'name']).orderBy('id').execute()),
  }
}

export async function requireValid(db: Db, shop: Shop, rule: Rule): Promise<Choices> {
  const choices = await choicesFor(db, shop, rule.trigger)
  const errors = ruleProblems(rule, choices)
  if (Object.keys(errors).length > 0) throw new Refusal({ errors })
  return choices
}
