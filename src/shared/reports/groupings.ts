import { Can, type Needs } from '../permissions'

export const GROUPINGS = [
  'Time.day',
  'Time.month',
  'Time.year',
  'Time.hour',
  'Time.shifts',
  'Order.source',
  'Order.order_sources',
  'Order.status',
  'Order.state',
  'Order.warehouse_id',
  'Order.partner_id',
  'Order.shop_partner_id',
  'Order.partner_status',
  'Order.province_id',
  'Order.region_filter',
  'Order.country_code',
  'Order.received_at_shop',
  'Order.returned_reason',
  'Order.tag',
  'Order.total_price',
  'Order.post_id',
  'Order.is_livestream',
  'Order.ads_or_normal',
  'Order.ad_account_id',
  'Order.ad_id',
  'Order.id',
  'Variation.product_id',
  'Variation.id',
  'Variation.category',
  'Variation.brand_id',
  'Variation.supplier',
  'Variation.tag',
  'Variation.price_range',
  'Variation.quantity_range',
  'Variation.quantity',
  'Variation.upsale',
  'Customer.id',
  'Customer.level_id',
  'Customer.new',
  'User.id',
  'User.sale_group',
  'User.department_id',
  'UTM.source',
  'UTM.campaign',
  'UTM.medium',
  'UTM.term',
  'UTM.content',
  'UTM.sale',
  'UTM.affiliate',
  'Promotion.advance',
  'Promotion.combo',
] as const

export type Grouping = (typeof GROUPINGS)[number]

export const FAMILIES = ['Time', 'Order', 'Variation', 'Customer', 'User', 'UTM', 'Promotion'] as const
export type Family = (typeof FAMILIES)[number]

export function familyOf(grouping: Grouping): Family {
  return grouping.slice(0, grouping.indexOf('.')) as Family
}

export function groupingNeeds(grouping: Grouping): Needs {
  return grouping === 'Variation.supplier' ? Can.ViewSuppliers : 'member'
}

/** An order or a line may stand in several of their rows, so the rows need not add up to the total. */
export const OVERLAPPING: readonly Grouping[] = ['Order.tag', 'Variation.tag', 'Promotion.advance']

/** The key of what has no category, no post, and so on. Sources and carriers have keys of their own for that. */
export const NONE = 'no-value'

/** The key of the row that holds the ad spend which its grouping cannot place. No orders are behind it. */
export const UNSHARED_ADS = 'unshared-ads'

/** Which of its dates an order counts on. */
export const DATE_BASES = ['created', 'confirmed', 'shipped', 'delivered', 'collected'] as const
export type DateBasis = (typeof DATE_BASES)[number]

/** Whose order it is. The seller is its assignee, or its creator while it has none. */
export const STAFF_ROLES = ['seller', 'marketer', 'creator'] as const
export type StaffRole = (typeof STAFF_ROLES)[number]
