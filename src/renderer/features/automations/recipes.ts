import { Rule } from '@shared/automations/rule'
import { OrderStatus } from '@shared/order-status'
import type { Translate } from '@shared/translator'
import type { z } from 'zod'

export function blankRule(): Rule {
  return Rule.parse({ trigger: { type: 'order_created' } })
}

/** What shops ask for most, to start from. */
export function recipes(t: Translate, userId: string): Rule[] {
  const user_ids = [userId]
  const rules: z.input<typeof Rule>[] = [
    {
      name: t('automations.recipes.share'),
      trigger: { type: 'order_created' },
      conditions: [{ field: 'is_at_shop', operator: 'no' }],
      actions: [{ type: 'assign' }],
    },
    {
      name: t('automations.recipes.risky'),
      trigger: { type: 'order_created' },
      conditions: [{ field: 'refused_count', operator: 'at_least', value: 2 }],
      actions: [{ type: 'remind', note: t('automations.recipes.riskyNote'), in_minutes: 0 }],
    },
    {
      name: t('automations.recipes.label'),
      trigger: { type: 'order_status', statuses: [OrderStatus.Confirmed] },
      is_once: true,
      actions: [{ type: 'print' }],
    },
    {
      name: t('automations.recipes.shipped'),
      trigger: { type: 'order_status', statuses: [OrderStatus.Shipped] },
      is_once: true,
      actions: [{ type: 'message' }],
    },
    {
      name: t('automations.recipes.undelivered'),
      trigger: { type: 'order_shipment', states: ['undeliverable'] },
      actions: [{ type: 'remind', note: t('automations.recipes.undeliveredNote'), in_minutes: 0 }],
    },
    {
      name: t('automations.recipes.stale'),
      trigger: { type: 'order_created' },
      delay_minutes: 3 * 24 * 60,
      conditions: [
        { field: 'status', operator: 'one_of', value: [String(OrderStatus.New)] },
        { field: 'prepaid', operator: 'equals', value: 0 },
      ],
      actions: [{ type: 'set_status', status: OrderStatus.Canceled }],
    },
    {
      name: t('automations.recipes.soldOut'),
      trigger: { type: 'stock_low', threshold: 0 },
      actions: [{ type: 'notify', words: `${t('automations.recipes.soldOutWords')} {{product}}`, user_ids }],
    },
    {
      name: t('automations.recipes.summary'),
      trigger: { type: 'time' },
      actions: [{ type: 'summary', user_ids }],
    },
  ]
  return rules.map((rule) => Rule.parse(rule))
}
