import type { Grouping } from '@shared/reports/groupings'
import type { GroupingDefinition } from './definition'
import { DELIVERY_GROUPINGS } from './delivery'
import { GOODS_GROUPINGS } from './goods'
import { MARKETING_GROUPINGS } from './marketing'
import { ORDER_GROUPINGS } from './orders'
import { PEOPLE_GROUPINGS } from './people'
import { PROMOTION_GROUPINGS } from './promotions'
import { TIME_GROUPINGS } from './time'

export const GROUPING_DEFINITIONS: Record<Grouping, GroupingDefinition> = {
  ...TIME_GROUPINGS,
  ...ORDER_GROUPINGS,
  ...DELIVERY_GROUPINGS,
  ...MARKETING_GROUPINGS,
  ...GOODS_GROUPINGS,
  ...PROMOTION_GROUPINGS,
  ...PEOPLE_GROUPINGS,
}
