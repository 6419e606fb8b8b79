import { Can } from '@shared/permissions'
import type { Topic } from './topic'

const OF_ORDER = { needs: Can.ManageOrders, owner: ['order_id', 'orders'] } as const
const CUSTOMERS = { anyOf: [Can.ManageCustomers, Can.ViewCustomers] } as const

export const SELLING_TOPICS: readonly Topic[] = [
  {
    table: 'handovers',
    needs: Can.ManageOrders,
    title: ['display_id'],
    fields: ['status', 'carrier_name', 'driver_name', 'driver_phone', 'note'],
    types: { status: { words: 'handover.statuses' } },
  },
  {
    table: 'returns',
    needs: Can.ManageOrders,
    title: ['display_id'],
    fields: [
      'status',
      'order_id',
      'warehouse_id',
      'bill_full_name',
      'total_price',
      'fee',
      'refunded',
      'note',
    ],
  },
  {
    table: 'warranties',
    needs: Can.ManageOrders,
    title: ['display_id'],
    fields: ['status', 'order_id', 'name', 'quantity_milli', 'serial_number', 'problem', 'promised_on'],
    types: { status: { words: 'warranties.statuses' } },
  },
  {
    table: 'orders',
    needs: Can.ManageOrders,
    title: ['display_id'],
    fields: [
      ...(['status', 'bill_full_name', 'bill_phone_number', 'total_price', 'cod', 'discount'] as const),
      ...(['shipping_fee', 'surcharge', 'tax', 'prepaid', 'prepaid_by_point', 'exchange_payment'] as const),
      ...(['fee_marketplace', 'return_fee', 'full_address', 'bill_email', 'warehouse_id', 'source'] as const),
      ...(['account', 'custom_id', 'carrier_name', 'tracking', 'sort_code', 'weight_grams'] as const),
      ...(['received_at_shop', 'assignee_id', 'marketer_id', 'is_lock', 'note', 'note_print'] as const),
    ],
  },
  {
    ...OF_ORDER,
    table: 'order_items',
    title: ['name'],
    fields: ['quantity_milli', 'price', 'line_discount', 'returned_milli'],
  },
  {
    table: 'return_items',
    needs: Can.ManageOrders,
    owner: ['return_id', 'returns'],
    title: ['name'],
    fields: ['quantity_milli', 'price', 'received_milli', 'damaged_milli'],
  },
  { ...OF_ORDER, table: 'order_tags', title: [], fields: ['tag_id'] },
  {
    ...OF_ORDER,
    table: 'order_status_history',
    title: [],
    fields: ['reason'],
    isTold: (row) => Boolean(row.reason),
  },
  { ...OF_ORDER, table: 'shipments', title: ['tracking'], fields: ['tracking', 'carrier_name', 'state'] },
  { ...OF_ORDER, table: 'packings', title: [], fields: ['packer_id', 'weight_grams'] },
  { ...OF_ORDER, table: 'handover_boxes', title: [], fields: ['tracking', 'cod'] },
  {
    ...OF_ORDER,
    table: 'delivery_calls',
    title: [],
    fields: ['outcome', 'note'],
    types: { outcome: { words: 'carriers.calls.outcomes' } },
  },
  {
    ...OF_ORDER,
    table: 'carrier_claims',
    title: ['carrier_name'],
    fields: ['reason', 'amount', 'note'],
    types: { reason: { words: 'carriers.claims.reasons' } },
  },
  {
    table: 'counter_shifts',
    needs: Can.ManageOrders,
    title: [],
    fields: ['opening_float', 'expected', 'counted', 'closed_at', 'note'],
  },
  { table: 'drawer_events', needs: Can.ManageOrders, title: [], fields: ['amount', 'reason'] },
  {
    table: 'customers',
    needs: CUSTOMERS,
    title: ['name'],
    fields: ['name', 'phone', 'email', 'full_address', 'custom_id', 'tax_code', 'blocked_at', 'block_reason'],
  },
  { table: 'customer_grades', needs: CUSTOMERS, owner: ['id', 'customers'], title: [], fields: ['level_id'] },
  {
    table: 'customer_notes',
    needs: CUSTOMERS,
    owner: ['customer_id', 'customers'],
    title: [],
    fields: ['note'],
  },
  {
    table: 'customer_price_lists',
    needs: CUSTOMERS,
    owner: ['id', 'customers'],
    title: [],
    fields: ['price_list_id'],
  },
  { table: 'audiences', needs: CUSTOMERS, title: ['name'], fields: ['name', 'filter'] },
]
