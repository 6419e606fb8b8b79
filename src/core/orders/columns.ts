import { defined } from '@shared/collections'
import { fieldRefusal, MessageCode, Refusal } from '@shared/failure'
import type { Marketing } from '@shared/order-details'
import { Can } from '@shared/permissions'
import { RETAIL } from '@shared/price-lists'
import { carrierColumns } from '../carriers/choose'
import { requirePermission } from '../engine/admit'
import type { CommandContext } from '../engine/context'
import { requirePriceList } from '../price-lists/store'
import type { ShopSettings } from '../shop/settings'
import { typedPhone } from '../shop/typed-phone'
import { findActor } from '../staff/store'
import { requireWarehouse } from '../stock/warehouses'
import type { Db } from '../tables'
import { requireTaker } from './assignee'
import type { OrderFields } from './input'
import type { Order } from './tables'

type Columns = Partial<Order>

/** An order that is being typed has none of its columns yet. */
export interface Editing {
  context: CommandContext
  settings: ShopSettings
  before: Columns
}

function differs<Key extends keyof Order>(before: Columns, key: Key, value: Order[Key] | undefined): boolean {
  return value !== undefined && (value || null) !== (before[key] || null)
}

/** Anyone may take an order that nobody has, or give up their own. */
async function checkStaff(
  db: Db,
  fields: OrderFields,
  { context: { actor }, before }: Editing,
): Promise<void> {
  const { assignee_id, marketer_id } = fields
  if (differs(before, 'assignee_id', assignee_id)) {
    if ([before.assignee_id, assignee_id].some((id) => id && id !== actor.id)) {
      requirePermission(actor, Can.AssignOrders)
    }
    if (assignee_id && assignee_id !== actor.id) {
      await requireTaker(
        db,
        assignee_id,
        fields.warehouse_id ?? before.warehouse_id ?? (await requireWarehouse(db, undefined)),
      )
    }
  }
  if (differs(before, 'marketer_id', marketer_id)) {
    requirePermission(actor, Can.AssignMarketers)
    if (marketer_id && !(await findActor(db, marketer_id)))
      throw fieldRefusal('marketer_id', 'errors.userNotFound')
  }
}

async function refuseIdInUse(db: Db, fields: OrderFields, before: Columns): Promise<void> {
  const { custom_id, source = null, account = '' } = { ...before, ...defined(fields) }
  const isSame = custom_id === before.custom_id && source === before.source && account === before.account
  if (isSame) return
  // These three are how the next import of its file finds the order again.
  if (before.import_hash && (custom_id || null) !== before.custom_id) {
    throw fieldRefusal('custom_id', 'orders.errors.importedIdentity')
  }
  if (before.import_hash && (source !== before.source || account !== before.account)) {
    throw fieldRefusal('account', 'orders.errors.importedIdentity')
  }
  if (!custom_id) return
  const namesakes = await db
    .selectFrom('orders')
    .select(['source', 'account'])
    .where('custom_id', '=', custom_id)
    .execute()
  if (namesakes.some((order) => order.source === source && order.account === account)) {
    throw new Refusal({ message_code: MessageCode.CodeInUse, message: custom_id })
  }
}

/** An order keeps the rate of the day on which its currency was chosen. */
function currencyColumns({ order_currency }: OrderFields, { settings, before }: Editing): Columns {
  if (!differs(before, 'order_currency', order_currency)) return {}
  if (!order_currency) return { order_currency: null, currency_rate_micro: null }
  const foreign = settings.multiple_currency.find(({ currency }) => currency === order_currency)
  if (!foreign) throw fieldRefusal('order_currency', 'errors.notShopCurrency')
  return { order_currency, currency_rate_micro: foreign.rate_micro }
}

async function chosenCarrier(db: Db, fields: OrderFields, { context, before }: Editing): Promise<Columns> {
  const keys = ['partner_id', 'partner_account_id', 'service_partner'] as const
  if (!keys.some((key) => differs(before, key, fields[key]))) return {}
  const { partner_id = null, partner_account_id = null, service_partner = '', carrier_name = '' } = before
  const current = { partner_id, partner_account_id, service_partner, carrier_name }
  const kept = differs(before, 'partner_id', fields.partner_id) ? {} : current
  return carrierColumns(db, context.shop, { ...kept, ...defined(fields) }, current)
}

function marketingColumn(marketing: Marketing): string | null {
  const filled = Object.entries(marketing).filter(([, value]) => value)
  return filled.length === 0 ? null : JSON.stringify(Object.fromEntries(filled))
}

/** Checks what staff said of an order, and gives it as the order's columns. */
export async function orderColumns(db: Db, fields: OrderFields, editing: Editing): Promise<Columns> {
  const { context, before } = editing
  const { custom_id, tracking, bill_phone_number, shipping_address, received_at_shop, marketing, ...plain } =
    fields
  await checkStaff(db, fields, editing)
  await refuseIdInUse(db, fields, before)
  const { price_list_id } = fields
  if (price_list_id && price_list_id !== RETAIL && price_list_id !== before.price_list_id) {
    await requirePriceList(db, price_list_id)
  }
  const columns: Columns = {
    ...defined(plain),
    ...currencyColumns(fields, editing),
    ...(await chosenCarrier(db, fields, editing)),
  }
  if (custom_id !== undefined) columns.custom_id = custom_id || null
  if (tracking !== undefined) columns.tracking = tracking || null
  if (received_at_shop !== undefined) columns.received_at_shop = Number(received_at_shop)
  if (marketing) columns.marketing = marketingColumn(marketing)
  // A masked phone that came in a file may stay as it is.
  if (differs(before, 'bill_phone_number', bill_phone_number)) {
    columns.bill_phone_number = typedPhone(bill_phone_number ?? '', context.shop, 'bill_phone_number')
  }
  if (shipping_address !== undefined || differs(before, 'full_address', fields.full_address)) {
    columns.shipping_address = shipping_address ? JSON.stringify(shipping_address) : null
  }
  return columns
}
