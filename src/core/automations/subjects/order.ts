import { sum } from '@shared/arithmetic'
import type { Option, Values } from '@shared/automations/conditions'
import { SHIPMENT_STATES } from '@shared/carriers/shipment-states'
import { byId, unique } from '@shared/collections'
import { wallClock } from '@shared/dates'
import { DRAFT_KINDS } from '@shared/order-details'
import { sourcesFor } from '@shared/order-sources'
import { ORDER_STATUSES } from '@shared/order-status'
import { amountDue } from '@shared/order-totals'
import { fromMilli } from '@shared/quantity'
import { weekdayNames } from '@shared/weekdays'
import { readCarriers } from '../../carriers/directory'
import { readCategories } from '../../catalog/categories'
import { forKeys } from '../../engine/rows'
import { isDraft } from '../../orders/stock'
import { findByReference, orderLabel } from '../../orders/store'
import type { Order } from '../../orders/tables'
import { readTags, tagIdsByOrder } from '../../orders/tags'
import { readNodes } from '../../sources/store'
import type { Db } from '../../tables'
import { buyerFields, buyerValues } from './customer'
import { categoryOptions, optionsOf } from './options'
import { fieldsOf, joined, named, type Reading, type SubjectSource } from './subject'

const OF_LINES = ['products', 'skus', 'categories', 'quantity']

async function lineValues(db: Db, orderIds: readonly string[]): Promise<(orderId: string) => Values> {
  const lines = await forKeys(orderIds, (ids) =>
    db
      .selectFrom('order_items as item')
      .innerJoin('variations', 'variations.id', 'item.variation_id')
      .innerJoin('products', 'products.id', 'variations.product_id')
      .select(['order_id', 'item.name', 'quantity_milli', 'variations.name as variation'])
      .select(['variations.custom_id', 'category_id'])
      .where('order_id', 'in', ids)
      .orderBy('item.position'),
  )
  const categories = lines.length > 0 ? await readCategories(db) : undefined
  const linesOf = Map.groupBy(lines, (line) => line.order_id)
  return (orderId) => {
    const own = linesOf.get(orderId) ?? []
    const described = own.map(({ name, variation, quantity_milli }) =>
      [name, variation, `x${fromMilli(quantity_milli)}`].filter(Boolean).join(' '),
    )
    return {
      products: described.join(', '),
      skus: unique(own.flatMap((line) => line.custom_id ?? [])),
      categories: unique(
        own.flatMap((line) => categories?.lineage(line.category_id) ?? []).map(({ id }) => id),
      ),
      quantity: fromMilli(sum(own, (line) => line.quantity_milli)),
    }
  }
}

function ownValues(order: Order, { shop }: Reading): Values {
  const placed = wallClock(order.inserted_at, shop.timezone)
  return {
    order_number: orderLabel(order),
    status: String(order.status),
    source: order.source === null ? null : String(order.source),
    page: order.account ? `${order.source}:${order.account}` : null,
    warehouse: order.warehouse_id,
    assignee: order.assignee_id,
    creator: order.created_by,
    total: amountDue(order),
    cod: order.cod,
    prepaid: order.prepaid,
    discount: order.discount,
    shipping_fee: order.shipping_fee,
    weight: order.weight_grams,
    carrier: order.partner_id === null ? null : String(order.partner_id),
    tracking: order.tracking,
    is_at_shop: order.received_at_shop === 1,
    is_short: order.is_short === 1,
    draft: isDraft(order) ? order.draft_kind : null,
    note: order.note,
    order_day: order.business_date,
    order_hour: placed.getUTCHours(),
    order_weekday: String(placed.getUTCDay()),
    customer_name: order.bill_full_name,
    phone: order.bill_phone_number,
    email: order.bill_email,
    address: order.full_address,
  }
}

export const orderSource: SubjectSource = {
  async fields(db, { shop, trigger, translator }) {
    const { t } = translator
    const statuses = ORDER_STATUSES.map((status) => ({
      value: String(status),
      label: translator.status(status),
    }))
    const users = await optionsOf(db, 'users')
    const sources = sourcesFor(shop.country_code).map((id) => ({ id, name: translator.source(id) }))
    const pages: Option[] = (await readNodes(db)).map(({ source, page_id, name }) => ({
      value: `${source}:${page_id}`,
      label: name,
    }))
    const carriers = (await readCarriers(db, shop))
      .toSorted((one, other) => Number(one.hide) - Number(other.hide))
      .map((one) => ({ id: one.partner_id, name: one.partner_name }))
    const own = fieldsOf(translator, {
      total: 'money',
      cod: 'money',
      prepaid: 'money',
      status: ['choice', statuses],
      ...(trigger.type === 'order_status' && { previous_status: ['choice', statuses] }),
      source: ['choice', named(sources)],
      page: ['choice', pages],
      tags: ['list', named(await readTags(db, shop))],
      warehouse: ['choice', await optionsOf(db, 'warehouses')],
      assignee: ['choice', users],
      creator: ['choice', users],
      products: 'text',
      skus: 'list',
      categories: ['list', await categoryOptions(db)],
      quantity: 'number',
      discount: 'money',
      shipping_fee: 'money',
      weight: 'number',
      carrier: ['choice', named(carriers)],
      tracking: 'text',
      shipment_state: [
        'choice',
        named(SHIPMENT_STATES.map((id) => ({ id, name: t(`carriers.states.${id}`) }))),
      ],
      is_at_shop: 'flag',
      is_short: 'flag',
      draft: ['choice', named(DRAFT_KINDS.map((id) => ({ id, name: t(`orders.values.${id}`) })))],
      note: 'text',
      order_number: 'text',
      order_day: 'day',
      order_hour: 'number',
      order_weekday: [
        'choice',
        weekdayNames(shop.language).map((day) => ({ ...day, value: String(day.value) })),
      ],
      customer_name: 'text',
      phone: 'text',
      email: 'text',
      address: 'text',
    })
    return [...own, ...(await buyerFields(db, translator))]
  },

  async read(db, ids, reading) {
    const { wants, takesPast = false } = reading
    const orders = await forKeys(ids, (some) =>
      db
        .selectFrom('orders')
        .selectAll()
        .where('id', 'in', some)
        .$if(!takesPast, (all) => all.where('is_history', '=', 0).where('merged_into_id', 'is', null)),
    )
    const found = orders.map(({ id }) => id)
    const customerIds = orders.map((order) => order.customer_id)
    const tags = await tagIdsByOrder(db, wants('tags') ? found : [])
    const linesOf = await lineValues(db, wants(...OF_LINES) ? found : [])
    const buyerOf = await buyerValues(db, customerIds, reading)
    const shipments = await forKeys(wants('shipment_state') ? found : [], (some) =>
      db
        .selectFrom('shipments')
        .select(['order_id', 'state'])
        .where('order_id', 'in', some)
        .orderBy('position', 'desc'),
    )
    const states = new Map(shipments.map(({ order_id, state }) => [order_id, state]))
    const customers = byId(
      await forKeys(wants('email') ? customerIds.filter((id) => id !== null) : [], (some) =>
        db.selectFrom('customers').select(['id', 'email']).where('id', 'in', some),
      ),
    )
    return orders.map((order) => {
      const email = order.bill_email || (customers.get(order.customer_id ?? '')?.email ?? '')
      return {
        id: order.id,
        label: joined(orderLabel(order), order.bill_full_name),
        order_id: order.id,
        customer_id: order.customer_id,
        assignee_id: order.assignee_id,
        phone: order.bill_phone_number,
        email,
        values: {
          ...ownValues(order, reading),
          ...linesOf(order.id),
          ...buyerOf(order.customer_id),
          email,
          tags: tags.get(order.id) ?? [],
          shipment_state: states.get(order.id) ?? null,
        },
      }
    })
  },

  async samples(db, { trigger }, search, limit) {
    if (search) return (await findByReference(db, search)).slice(0, limit).map(({ id }) => id)
    const newest = db.selectFrom('orders').select(['id', 'inserted_at']).where('is_history', '=', 0)
    const statuses = trigger.type === 'order_status' ? trigger.statuses : []
    const parts =
      statuses.length > 0 ? statuses.map((status) => newest.where('status', '=', status)) : [newest]
    const orders: { id: string; inserted_at: number }[] = []
    for (const part of parts)
      orders.push(...(await part.orderBy('inserted_at', 'desc').limit(limit).execute()))
    const latest = orders.toSorted((one, other) => other.inserted_at - one.inserted_at)
    return latest.slice(0, limit).map(({ id }) => id)
  },
}
