import { connectCarrier } from './connected-carrier'

const at = (list, index) => list[index % list.length]

/** A step on an order in one of these statuses. */
const on = (statuses, toCommand) => async (shop, _variation, step) => {
  const orders = (await shop.call('orders.list')).filter(({ status }) => statuses.includes(status))
  return orders.length > 0 ? toCommand(at(orders, step.pick), step) : undefined
}

const firstRow = (query) => query.selectAll().orderBy('id').executeTakeFirst()

/** The counter, the packing bench, carriers and files. */
export const FLOOR_WORK = {
  till: (_shop, variation_id, { amount }) => [
    'counter.sell',
    {
      id: crypto.randomUUID(),
      items: [{ variation_id, quantity: 1, price: amount }],
      tenders: [{ method: 'cash', amount }],
      print_receipt: false,
    },
  ],
  bulk: on([0, 1], ({ id }, { amount }) => [
    'orders.bulk',
    { order_ids: [id], action: { type: 'move', to: amount % 2 ? 2 : 6 } },
  ]),
  pack: on([1, 8], ({ id, items }, { lot }) => [
    'packing.complete',
    {
      order_id: id,
      pieces: items
        .flatMap((item) => (item.parts.length > 0 ? item.parts : item))
        .map(({ variation_id, quantity }) => ({ variation_id, quantity, lot, method: 'scanned' })),
    },
  ]),
  park: on([1, 8], ({ id, items }) => [
    'packing.park',
    { order_ids: [id], variation_id: items[0].variation_id, reason: 'empty_shelf' },
  ]),
  async recount(shop, _variation, { quantity }) {
    const task = await firstRow(shop.db.selectFrom('count_tasks').where('counted_at', 'is', null))
    return task && ['packing.settleCount', { task_id: task.id, counted: quantity + 4 }]
  },
  async carrierNews(shop, variation_id, { amount }) {
    const booked = (await shop.call('orders.list')).find(({ status, tracking }) => status === 1 && tracking)
    if (booked)
      return ['shipments.recordState', { order_id: booked.id, tracking: booked.tracking, state: 'delivered' }]
    return ['orders.create', { items: [{ variation_id, quantity: 1 }], status: 1, tracking: `V${amount}` }]
  },
  async bookedNews(shop, variation_id) {
    const booking = await firstRow(shop.db.selectFrom('bookings').where('status', '=', 'queued'))
    if (booking)
      return [
        'bookings.recordNews',
        { id: booking.id, news: [{ tracking: booking.code, state: 'delivered', note: '' }] },
      ]
    await connectCarrier(shop)
    const buyer = { bill_full_name: 'Mai', bill_phone_number: '0987000111', full_address: '5 Kim Mã' }
    return ['orders.create', { items: [{ variation_id, quantity: 1 }], status: 1, partner_id: 11, ...buyer }]
  },
  lose: on([2, 4], ({ id }, { amount }) => ['shipments.writeOff', { order_id: id, reason: 'lost', amount }]),
  async turnUp(shop) {
    const claim = await firstRow(shop.db.selectFrom('carrier_claims').where('status', '=', 'open'))
    return claim && ['shipments.withdrawClaim', { order_id: claim.order_id }]
  },
  async repair(shop) {
    const item = await firstRow(shop.db.selectFrom('return_items').where('damaged_milli', '>', 0))
    const repair = item && {
      document_id: item.return_id,
      item_id: item.id,
      quantity: item.damaged_milli / 1000,
    }
    return repair && ['returns.restockRepaired', { document_kind: 'return', ...repair }]
  },
  importOrder: (_shop, _variation, { pick, quantity, amount }) => [
    'imports.recordOrders',
    {
      documents: [
        {
          custom_id: `D${pick % 3}`,
          status: at([1, 2, 6], amount),
          lines: [{ sku: 'B', quantity, price: 150_001 }],
        },
      ],
    },
  ],
  importProduct: (_shop, _variation, { amount, quantity }) => [
    'imports.recordProducts',
    { documents: [{ name: `Mũ ${amount}`, lines: [{ sku: `M${amount}`, cost: amount, stock: quantity }] }] },
  ],
  /** A new product, or a new variation of one. */
  async newGoods(shop, _variation, { amount, quantity }) {
    const variations = [
      { custom_id: `N${amount}`, retail_price: 1, cost: amount, opening_stock: [{ quantity }] },
    ]
    const product = await firstRow(shop.db.selectFrom('products').where('name', '=', 'Nón'))
    if (!product) return ['catalog.createProduct', { name: 'Nón', variations }]
    const kept = await shop.db
      .selectFrom('variations')
      .selectAll()
      .where('product_id', '=', product.id)
      .orderBy('id')
      .execute()
    const all = [...kept.map(({ id, custom_id }) => ({ id, custom_id, retail_price: 1 })), ...variations]
    const sized = all.map((one) => ({ ...one, attributes: [{ name: 'Size', value: one.custom_id }] }))
    return [
      'catalog.updateProduct',
      { id: product.id, revision: product.revision, name: 'Nón', variations: sized },
    ]
  },
}

export const UNDOING = {
  /** Takes an import one stage on: begun, written, finished, undone. */
  async loggedImport(shop, variation, step) {
    const [latest] = (await shop.call('importLog.page')).rows
    const import_id = latest?.id
    if (latest?.no_undo === null) return ['importLog.undoStep', { import_id }]
    if (latest?.outcome !== 'running')
      return [
        'importLog.begin',
        { kind: 'orders', origin: 'screen', sources: [{ path: 'a.csv', digest: '' }] },
      ]
    if (latest.created + latest.updated > 0) return ['importLog.finish', { import_id, outcome: 'done' }]
    const [name, input] = FLOOR_WORK.importOrder(shop, variation, { ...step, pick: 0, amount: 1 })
    return ['importLog.write', { import_id, name, input }]
  },
}
