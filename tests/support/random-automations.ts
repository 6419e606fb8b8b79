import { OrderStatus } from '@shared/order-status'

const { New, Restocking, Confirmed, Canceled, Shipped } = OrderStatus

const ruleOn = (status, to) => () => [
  'automations.save',
  {
    rule: {
      name: `${status} → ${to}`,
      trigger: { type: 'order_status', statuses: [status] },
      actions: [{ type: 'set_status', status: to }],
    },
  },
]

const ordering = (status, quantity) => (_shop, variation_id) => [
  'orders.create',
  { items: [{ variation_id, quantity }], status },
]

export const AUTOMATION_WORK = {
  cancellingRule: ruleOn(Confirmed, Canceled),
  shippingRule: ruleOn(Restocking, Shipped),
  newOrder: ordering(New, 2),
  async confirmOrder(shop) {
    const order = (await shop.call('orders.list')).find(({ status }) => status === New)
    return order && ['orders.changeStatus', { order_ids: [order.id], to: Confirmed }]
  },
  waitingOrder: ordering(Restocking, 5),
  runRules: () => ['automations.runDue', {}],
  async retryRule(shop) {
    const [run] = (await shop.call('automations.runs', { state: 'failed' })).rows
    return run && ['automations.retry', { run_id: run.id }]
  },
}

/** The waiting order cannot be shipped until the other's rule has cancelled that one. */
export const automationDay =
  'cancellingRule shippingRule newOrder waitingOrder runRules confirmOrder runRules retryRule'
    .split(' ')
    .map((work) => ({ work, variation: 0 }))
