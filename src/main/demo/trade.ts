import { chunks, present } from '@shared/collections'
import { DAY_MS } from '@shared/dates'
import { OrderStatus } from '@shared/order-status'
import type { TaskContext } from '../host/entries'
import { Agenda } from './agenda'
import { nextRound } from './clock'
import type { Desk } from './desk'
import { PAID, timeOfMove } from './journeys'
import type { Premises } from './premises'
import type { Random } from './random'
import type { Sale } from './sales'

const ORDERS_PER_MOVE = 200
const PAID_ORDERS_PER_RETURN = 60
const RETURN_HOURS = [10.2]
const RETURN_REASONS = ['Khách mặc không vừa size', 'Màu khác với hình', 'Lỗi đường may']
const FAILED_DELIVERY_HOURS = [10.8]
const FAILED_DELIVERY_REASONS = ['Khách không nghe máy', 'Khách hẹn giao lại', 'Không tìm thấy địa chỉ']

/** A document that gets its id when its turn comes. */
interface Planned {
  id?: string
}

/** Turns sales into commands on the agenda. */
export class Trade {
  readonly agenda = new Agenda()
  private readonly rounds = new Map<string, Planned[]>()
  private paidOrders = 0

  constructor(
    private readonly call: TaskContext['call'],
    private readonly premises: Premises,
    private readonly desk: Desk,
    private readonly random: Random,
    private readonly onOrder: () => void,
  ) {}

  planSale(sale: Sale): void {
    const { warehouses, variationId } = this.premises
    const [status, ...moves] = sale.journey
    const order: Planned = {}
    this.agenda.add(sale.at, async (at) => {
      const items = sale.lines.map(({ piece, quantity }) => ({ variation_id: variationId(piece), quantity }))
      const input = {
        ...sale.fields,
        ...(await this.desk(sale)),
        status,
        items,
        warehouse_id: warehouses[sale.place],
      }
      order.id = (await this.call('orders.create', input, { at })).id
      this.onOrder()
    })
    let at = sale.at
    for (const to of moves) {
      at = timeOfMove(to, at, this.random)
      if (to === OrderStatus.PartlyReturned) this.planPartialReturn(order, at)
      else this.planMove(order, to, at)
      if (to === OrderStatus.Shipped && !sale.journey.includes(OrderStatus.Delivered)) {
        this.planFailedDelivery(sale, order, at)
      }
    }
    if (sale.journey === PAID && ++this.paidOrders % PAID_ORDERS_PER_RETURN === 0) this.planReturn(order, at)
  }

  private planMove(order: Planned, to: OrderStatus, at: number): void {
    const key = `${at}:${to}`
    const round = this.rounds.get(key) ?? []
    round.push(order)
    if (round.length > 1) return
    this.rounds.set(key, round)
    this.agenda.add(at, async () => {
      this.rounds.delete(key)
      for (const orders of chunks(round, ORDERS_PER_MOVE)) {
        await this.call('orders.changeStatus', { order_ids: orders.map(({ id }) => present(id)), to }, { at })
      }
    })
  }

  private planFailedDelivery({ fields: { tracking } }: Sale, order: Planned, shippedAt: number): void {
    if (!tracking) return
    const news = { tracking, state: 'undeliverable', note: this.random.pick(FAILED_DELIVERY_REASONS) }
    this.agenda.add(nextRound(shippedAt, FAILED_DELIVERY_HOURS), (at) =>
      this.call('shipments.recordState', { ...news, order_id: present(order.id) }, { at }),
    )
  }

  private async onePieceOf(order: Planned): Promise<{ item_id: string; quantity: number }[]> {
    const [found] = await this.call('orders.get', { order_ids: [present(order.id)] })
    return [{ item_id: present(found?.items[0]).id, quantity: 1 }]
  }

  private planPartialReturn(order: Planned, at: number): void {
    this.agenda.add(at, async () => {
      const pieces = await this.onePieceOf(order)
      await this.call('orders.receivePieces', { order_id: present(order.id), pieces }, { at })
    })
  }

  /** The buyer asks to send a piece back, and is refunded when it arrives. */
  private planReturn(order: Planned, after: number): void {
    const askedAt = nextRound(after, RETURN_HOURS)
    const note = this.random.pick(RETURN_REASONS)
    let document: { id: string; refund: number } | undefined
    this.agenda.add(askedAt, async (at) => {
      const items = await this.onePieceOf(order)
      document = await this.call('returns.create', { order_id: present(order.id), items, note }, { at })
    })
    this.agenda.add(askedAt + 4 * DAY_MS, async (at) => {
      const { id, refund } = present(document)
      await this.call('returns.receive', { return_id: id }, { at })
      const payment = { order_id: present(order.id), method: 'transfer_money', amount: -refund } as const
      await this.call('orders.addPayment', payment, { at })
    })
  }
}
