import { FirstAccount } from '@core/money/accounts'
import { Refusal } from '@shared/failure'
import { ADDRESSES } from './furnish'

const HOUR = 3_600_000
const SOURCES = [null, -1, -1, -3, -8, -9, -11, -17]
const UTM = ['source', 'campaign', 'medium', 'term', 'content', 'sale', 'affiliate']
const REASONS = [null, 'refused', 'wrong_size', 'faulty']
const ADS = [
  { source: -1, ad_account: 'act1', ad_id: 'ad1' },
  { source: -1, ad_account: 'act1', ad_id: 'ad2' },
  { source: -9, ad_account: 'act2', ad_id: 'ad3' },
  { source: null, ad_account: '', ad_id: '' },
]

/** After the status that an order starts in: a status to move to, or the name of something that happens to it. */
const STORIES = [
  ...[0, 10, 21, 17, 11, 20, 1, 12, 13, 8].map((status) => [status]),
  [0, 6],
  [0, 7],
  [1, 6],
  [1, 6, 0, 1, 'edit'],
  [1, 'edit', 9],
  [1, 'split', 2],
  [0, 1, 2, 'news'],
  [0, 1, 2, 3],
  [1, 2, 3, 'repair', 'repair', 'cancelRepair'],
  [1, 2, 3, 'repair', 4],
  [0, 1, 2, 3, 16, 'edit'],
  [1, 9, 2, 'quote', 'statement', 'settle'],
  [1, 2, 3, 'quote', 'statement', 'settle', 'sendBack'],
  [1, 2, 'news', 3, 16, 'sendBack', 'sendBack'],
  [1, 2, 3, 'askToReturn', 'cancelReturn'],
  [1, 2, 3, 'exchange'],
  [1, 2, 4],
  [1, 2, 4, 2, 3],
  [1, 2, 3, 16, 4],
  [1, 2, 3, 16, 'receivePart'],
  [1, 2, 4, 'receiveDamaged'],
  [1, 2, 4, 'statement', 'receiveParcel'],
  [0, 2, 4, 5],
  [1, 2, 3, 4, 5],
  [1, 2, 'receivePart'],
  [1, 2, 3, 'receivePart'],
  [1, 2, 'lose', 'payClaim'],
  [16],
  [16, 'exchange'],
]

/** A shop's seeded life: orders with their stories, and edits to all that reports group by. */
export class Trade {
  private agenda = []
  private count = 0

  constructor(
    private call,
    private random,
    private ids,
    private clock,
  ) {}

  private maybe = (choices) => this.random.pick([null, ...choices])
  private sometimes = (most, share = 0.3) => (this.random.chance(share) ? this.random.between(1, most) : 0)
  private order = async (id) => (await this.call('orders.get', { order_ids: [id] }))[0]

  private line() {
    const { random } = this
    return {
      variation_id: random.pick(this.ids.sold),
      quantity: random.pick([1, 1, 1, 2, 2, 3, 5, 6, 12, 0.5, 2.25]),
      discount_rate: this.sometimes(3000),
      is_upsale: random.chance(0.25),
    }
  }

  private marketing() {
    const { random } = this
    const { ad_id, ad_account } = random.pick([...ADS, ADS[3], ADS[3]])
    const text = (name) => random.pick(['', '', `${name} 1`, `${name} 2`])
    return {
      ...Object.fromEntries(UTM.map((name) => [`utm_${name}`, text(name)])),
      post_id: text('post'),
      promotion: text('sale'),
      is_livestream: random.chance(0.3),
      ads_source: random.chance(0.15) ? 'Zalo' : undefined,
      ad_account_id: ad_account,
      ad_id,
    }
  }

  private async create(status) {
    const { random, ids } = this
    const source = random.pick(SOURCES)
    const buyer = random.between(0, 24)
    const partner_id = status === 16 ? null : this.maybe([1, 5, 5])
    const input = {
      status,
      source,
      account: source === -1 ? random.pick(['', '1001', '1002']) : '',
      warehouse_id: random.pick(ids.warehouses),
      ...(buyer > 2 && { bill_full_name: `Khách ${buyer}`, bill_phone_number: `09000000${buyer + 10}` }),
      full_address: this.maybe(ADDRESSES)?.line ?? '',
      received_at_shop: status === 16,
      assignee_id: this.maybe(ids.users),
      marketer_id: this.maybe(ids.users),
      partner_id,
      partner_account_id: partner_id === 5 ? random.pick(ids.accounts) : null,
      ...(!partner_id && random.chance(0.3) && { carrier_name: 'Xe khách' }),
      tracking: status === 16 ? '' : `VD${++this.count}`,
      items: Array.from({ length: random.between(1, 4) }, () => this.line()),
      discount_rate: this.sometimes(2000, 0.5),
      shipping_fee: this.sometimes(40_000, 0.6),
      surcharge: this.sometimes(9000),
      fee_marketplace: this.sometimes(20_000),
      payments: [{ method: 'cash', amount: this.sometimes(50_000) }],
      tag_ids: ids.tags.filter(() => random.chance(0.3)),
      marketing: this.marketing(),
    }
    const { id } = await this.call('orders.create', input, random.pick(ids.users))
    if (source === -3 || source === -9) {
      const { revision, discount } = await this.order(id)
      const marketplace_voucher = random.between(0, discount)
      await this.call('orders.update', { order_id: id, revision, marketplace_voucher })
    }
    return id
  }

  private piecesOf({ items }) {
    const chosen = items.filter((_item, index) => index === 0 || this.random.chance(0.4))
    return chosen.map(({ id, quantity }) => ({ item_id: id, quantity: quantity > 1 ? 1 : quantity / 2 }))
  }

  private returnOf(order) {
    const is_received = this.random.chance(0.6)
    const items = this.piecesOf(order).map((piece) => ({
      ...piece,
      damaged: is_received && this.random.chance(0.3) ? piece.quantity : 0,
    }))
    return { order_id: order.id, items, is_received, reason_id: this.random.pick(REASONS) }
  }

  /** Each gives a command and its input. */
  private events = {
    edit: ({ id, revision, status }) => [
      'orders.update',
      {
        order_id: id,
        revision,
        marketing: this.marketing(),
        assignee_id: this.maybe(this.ids.users),
        tag_ids: [this.random.pick(this.ids.tags)],
        ...(status === 1 && { items: [this.line(), this.line()], marketplace_voucher: 0 }),
      },
    ],
    split: (order) => [
      'orders.split',
      { order_id: order.id, revision: order.revision, pieces: this.piecesOf(order) },
    ],
    news: ({ tracking }) => [
      'shipments.recordState',
      { tracking, state: this.random.pick(['on_the_way', 'undeliverable', 'delivered']) },
    ],
    statement: ({ tracking, status, cod }) => {
      const state = status === 4 ? 'returned' : 'delivered'
      const line = {
        position: 2,
        tracking,
        state,
        collected: status === 4 ? 0 : Math.max(0, cod - this.sometimes(20_000, 0.7)),
      }
      const charges = { fee: this.random.between(15_000, 45_000), adjustment: this.sometimes(3000) }
      return ['reconciliation.recordStatement', { name: tracking, lines: [{ ...line, ...charges }] }]
    },
    quote: ({ id }) => ['reconciliation.setQuote', { order_id: id, quote: 12_000 }],
    settle: async ({ id }) => {
      const { disputes } = await this.call('reconciliation.ofOrder', { order_id: id })
      const way = this.random.pick(['accepted', 'charged'])
      return ['reconciliation.settleDisputes', { ids: disputes.map((dispute) => dispute.id), way }]
    },
    payClaim: async ({ id }) => {
      const { claim } = await this.call('shipments.ofOrder', { order_id: id })
      return [
        'reconciliation.payClaim',
        { claim_id: claim.id, account_id: FirstAccount.bank, amount: 50_003 },
      ]
    },
    receiveDamaged: ({ id, items }) => {
      const counts = items.map((item) => ({
        item_id: item.id,
        quantity: item.quantity,
        damaged: item.quantity / 2,
      }))
      return ['returns.receiveParcel', { order_id: id, items: counts }]
    },
    sendBack: (order) => ['returns.create', this.returnOf(order)],
    repair: ({ id, items }) => [
      'warranties.open',
      { order_id: id, item_id: this.random.pick(items).id, quantity: 0.25, problem: 'Hỏng' },
    ],
    cancelRepair: async ({ id }) => {
      const { rows } = await this.call('warranties.ofOrder', { order_id: id })
      return ['warranties.move', { warranty_id: rows[0].id, to: 4 }]
    },
    askToReturn: (order) => ['returns.create', { order_id: order.id, items: this.piecesOf(order) }],
    cancelReturn: async ({ id }) => {
      const [document] = (await this.call('returns.list')).filter(({ order_id }) => order_id === id)
      return ['returns.cancel', { return_id: document?.id ?? id }]
    },
    exchange: (order) => [
      'returns.exchange',
      {
        ...this.returnOf(order),
        new_items: [{ variation_id: this.random.pick(this.ids.variations), quantity: 1 }],
        is_handed_over: order.received_at_shop,
      },
    ],
    receiveParcel: ({ id }) => [
      'returns.receiveParcel',
      { order_id: id, reason_id: this.random.pick(REASONS) },
    ],
    receivePart: (order) => ['orders.receivePieces', { order_id: order.id, pieces: this.piecesOf(order) }],
    lose: ({ id }) => ['shipments.writeOff', { order_id: id, reason: 'lost', amount: 70_001 }],
  }

  private async happen(id, step) {
    if (typeof step === 'number') return this.call('orders.changeStatus', { order_ids: [id], to: step })
    // Chance also asks for what the shop rightly refuses, such as returning more than was sold.
    return this.call(...(await this.events[step](await this.order(id)))).catch((error) => {
      if (!(error instanceof Refusal)) throw error
    })
  }

  /** What only a file can say: points, a shipping difference, history, and a return that names no order. */
  private importSome() {
    const { random } = this
    const document = (more) => ({
      custom_id: `F${++this.count}`,
      source: -3,
      inserted_at: this.clock.now - random.between(0, 200) * HOUR,
      bill_phone_number: `09000000${random.between(13, 34)}`,
      lines: [1, 2].map((number) => ({
        sku: `H${number}S`,
        quantity: number,
        price: random.between(30_000, 90_000),
      })),
      ...more,
    })
    const charges = { diff_shipping_fee: -random.between(1, 9000), prepaid_by_point: random.between(1, 9000) }
    const documents = [
      document({ status: random.pick([2, 3, 16]), ...charges }),
      document({ status: 5, is_return: true }),
    ]
    return this.call('imports.recordOrders', { documents, is_history: random.chance(0.5) })
  }

  private async spendOnAds() {
    const day = new Date(this.clock.now).toISOString().slice(0, 10)
    const documents = ADS.filter(() => this.random.chance(0.6)).map(({ ad_id, ...scope }) => ({
      ...scope,
      day,
      lines: [{ ad_id, amount: this.random.between(1, 90_000) }],
    }))
    await this.call('imports.recordAdSpend', { documents })
  }

  /** Each story once in that many days. What falls later waits for the next call. */
  async live(days) {
    const { random, clock } = this
    const end = clock.now + days * 24 * HOUR
    const plan = (at, work) => this.agenda.push({ at, work })
    for (const [status, ...steps] of STORIES) {
      let id = ''
      let at = random.between(clock.now, end - 1)
      plan(at, async () => {
        id = await this.create(status)
      })
      for (const step of steps) {
        at += random.between(1, 60 * HOUR)
        plan(at, () => this.happen(id, step))
      }
    }
    for (let times = 0; times < 3; times++) {
      plan(random.between(clock.now, end), () => this.importSome())
      plan(random.between(clock.now, end), () => this.spendOnAds())
    }
    const due = this.agenda.filter(({ at }) => at <= end).sort((a, b) => a.at - b.at)
    this.agenda = this.agenda.filter(({ at }) => at > end)
    for (const { at, work } of due) {
      clock.now = Math.max(clock.now, at)
      await work()
    }
  }

  /** Changes what past orders are grouped by, without touching them. */
  async rearrange() {
    const { call, random, ids } = this
    for (const change of [
      { action: 'category', id: this.maybe(ids.categories) },
      { action: 'brand', id: this.maybe(ids.brands) },
      { action: 'add_tags', ids: [random.pick(ids.productTags)] },
      { action: 'weight', weight_grams: random.between(1, 900) },
    ])
      await call('catalog.bulkEdit', { level: 'products', ids: [random.pick(ids.products)], change })
    for (const id of ids.suppliers) {
      const variation_ids = [random.pick(ids.variations), random.pick(ids.variations)]
      await call('suppliers.setSupplied', { id, variation_ids, is_supplied: true })
    }
    await call('stock.setCost', {
      variation_id: random.pick(ids.variations),
      unit_cost: random.between(1, 80_000),
    })
    const team = { kind: 'department', name: `Tổ ${++this.count}`, user_ids: [random.pick(ids.users)] }
    await call('staff.saveTeam', team)
    await call('shop.updateSettings', { prices_include_tax: random.chance(0.5) })
    const [survivor, duplicate, ...others] = (await call('customers.list')).toSorted((a, b) =>
      a.phone.localeCompare(b.phone),
    )
    for (const { id } of [duplicate, ...others].filter(() => random.chance(0.4)))
      await call('customers.setLevel', { id, level_id: this.maybe(ids.levels) })
    await call('customers.merge', { survivor_id: survivor.id, duplicate_id: duplicate.id })
  }
}
