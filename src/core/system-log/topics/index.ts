import { ACCESS_TOPICS } from './access'
import { CALL_TOPICS } from './calls'
import { CRM_TOPICS } from './crm'
import { GOODS_TOPICS, STOCK_TOPICS } from './goods'
import { MONEY_TOPICS, PAYMENT_TOPIC } from './money'
import { PROMOTION_TOPICS } from './promotions'
import { SELLING_TOPICS } from './selling'
import { IMPORT_TOPIC, SETUP_TOPICS } from './setup'
import type { Topic } from './topic'

/** An entry tells its changes in this order, and is listed under the first. */
export const TOPICS: readonly Topic[] = [
  ...SETUP_TOPICS,
  ...CALL_TOPICS,
  ...ACCESS_TOPICS,
  ...SELLING_TOPICS,
  ...CRM_TOPICS,
  ...PROMOTION_TOPICS,
  ...GOODS_TOPICS,
  ...MONEY_TOPICS,
  PAYMENT_TOPIC,
  ...STOCK_TOPICS,
  IMPORT_TOPIC,
]

const byTable = new Map<string, Topic>(TOPICS.map((topic) => [topic.table, topic]))

export function topicOf(table: string | undefined): Topic | undefined {
  return table === undefined ? undefined : byTable.get(table)
}
