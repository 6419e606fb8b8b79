import { defined, present } from '@shared/collections'
import { type Message, refusal } from '@shared/failure'
import { isKnownStatus, phaseOf } from '@shared/order-status'
import { codOf } from '@shared/order-totals'
import { Can, may } from '@shared/permissions'
import { codeKey, fold } from '@shared/text'
import type { z } from 'zod'
import { ordersByTracking } from '../carriers/shipment-store'
import type { CommandContext } from '../engine/context'
import type { QueryContext } from '../engine/entries'
import { type Change, changesOf } from '../imports/changes'
import { differences, isEmpty, type Outcome } from '../imports/documents'
import { nextStatus } from '../imports/plan-order-change'
import { shippingFor } from '../imports/shipping'
import { takesOrdersOf } from '../orders/assignee'
import { settleCollections } from '../orders/collection'
import { editOrder } from '../orders/edits'
import { limitRefusal, limitsOf } from '../orders/limits'
import { moveOrders, ordersWithReturns } from '../orders/move'
import { findByReference, orderLabel, withItems } from '../orders/store'
import type { Order } from '../orders/tables'
import { chooseTags, readTags, type TagView, tagIdsByOrder } from '../orders/tags'
import { toActor } from '../staff/store'
import type { Db } from '../tables'
import type { OrderUpdateBatch, OrderUpdateDocument } from './documents'
import { theOrder } from './find-order'
import { type RowPlan, settleRows } from './rows'

type Update = z.output<typeof OrderUpdateDocument>
type Asker = Pick<QueryContext, 'shop' | 'actor'>

/** Plans one batch of updates, each order and each new tracking code once. */
class Updates {
  private readonly orderIds = new Set<string>()
  private readonly codeHolders = new Map<string, Order>()

  constructor(
    private readonly db: Db,
    private readonly asker: Asker,
    private readonly tags: readonly TagView[],
    private readonly staff: readonly Asker['actor'][],
  ) {}

  async plan(update: Update): Promise<RowPlan> {
    const order = await this.find(update)
    const { full_address, shipping_fee, surcharge, fee_marketplace, diff_shipping_fee, note, note_print } =
      update
    const fields = differences(order, {
      ...{ full_address, shipping_fee, surcharge, fee_marketplace, diff_shipping_fee, note, note_print },
      ...(await this.shipping(update, order)),
      ...this.people(update, order),
    })
    const tagIds = await this.tagsAfter(update, order)
    const isRecharged = 'shipping_fee' in fields || 'surcharge' in fields
    if (!isEmpty(fields) || tagIds) {
      const limits = await limitsOf(this.db, order)
      const limit = isRecharged ? limits.money : limits.everything
      if (limit) throw limitRefusal(limit, order)
    }
    const messages: Message[] = []
    const to = await this.statusAfter(update, order, messages)
    if (isEmpty(fields) && !tagIds && to === order.status) return { verdict: 'unchanged', messages }
    if (isRecharged) fields.cod = codOf({ ...order, ...fields })
    if ('full_address' in fields) fields.shipping_address = null
    const write = async (tx: Db, context: CommandContext): Promise<void> => {
      const tagged = tagIds ? await chooseTags(tx, context, order.id, tagIds) : []
      const edited = await editOrder(tx, context, order, fields, tagged)
      if (to === order.status) await settleCollections(tx, context, [edited])
      else await moveOrders(tx, context, [{ ...present((await withItems(tx, [edited]))[0]), to }])
    }
    return {
      verdict: 'updated',
      messages,
      changes: this.changes(update, order, { ...fields, status: to }, tagIds),
      write,
    }
  }

  private changes(
    update: Update,
    order: Order,
    fields: Partial<Order>,
    tagIds: string[] | undefined,
  ): Change[] {
    const nameOf = (id: string | null | undefined): string | undefined =>
      this.staff.find((user) => user.id === id)?.name
    const named = (of: Partial<Order>): object => ({
      ...of,
      assignee: nameOf(of.assignee_id),
      marketer: nameOf(of.marketer_id),
    })
    return changesOf(named(order), { ...named(fields), tags: tagIds && update.tags }).filter(
      ({ field }) => field in update,
    )
  }

  private async find({ display_id, custom_id, tracking }: Update): Promise<Order> {
    const reference = display_id ?? custom_id ?? tracking
    if (!reference) throw refusal('imports.errors.noOrderId')
    const order = theOrder(await findByReference(this.db, reference), reference)
    if (!order) throw refusal('orders.errors.notFound', { order: reference })
    if (custom_id && display_id && codeKey(custom_id) !== codeKey(order.custom_id ?? order.display_id))
      throw refusal('importKinds.errors.otherOrder', { number: display_id, id: custom_id })
    if (this.orderIds.has(order.id)) throw refusal('imports.errors.repeatedOrder')
    this.orderIds.add(order.id)
    return order
  }

  private async shipping(
    { display_id, custom_id, carrier_name, ...update }: Update,
    order: Order,
  ): Promise<Partial<Order>> {
    const isNew =
      (display_id || custom_id) && codeKey(update.tracking ?? '') !== codeKey(order.tracking ?? '')
    const tracking = isNew ? update.tracking : undefined
    if (tracking) {
      const holder =
        this.codeHolders.get(codeKey(tracking)) ??
        (await ordersByTracking(this.db, tracking)).find(
          (other) => other.id !== order.id && phaseOf(other.status) !== 'void',
        )
      if (holder) throw refusal('carriers.errors.trackingInUse', { order: orderLabel(holder) })
      this.codeHolders.set(codeKey(tracking), order)
    }
    if (!tracking && !carrier_name) return {}
    const document = { carrier_name, tracking }
    return (await shippingFor(this.db, this.asker.shop, [{ document, stored: order }]))(document, order)
  }

  private userNamed(name: string | undefined): Asker['actor'] | undefined {
    if (!name) return undefined
    const exact = this.staff.filter((user) => codeKey(user.name) === codeKey(name))
    const [user, namesake] =
      exact.length > 0 ? exact : this.staff.filter((one) => fold(one.name) === fold(name))
    if (!user || namesake) throw refusal('importKinds.errors.unknownStaff', { name })
    return user
  }

  /** As in the editor, anyone may take an order that nobody has. */
  private people(update: Update, order: Order): Partial<Order> {
    const { actor } = this.asker
    const [assignee, marketer] = [this.userNamed(update.assignee), this.userNamed(update.marketer)]
    if (assignee && assignee.id !== order.assignee_id) {
      const isTaking = assignee.id === actor.id && order.assignee_id === null
      if (!isTaking && !may(actor, Can.AssignOrders)) throw refusal('importKinds.errors.mayNotAssign')
      if (!takesOrdersOf(assignee, order.warehouse_id)) throw refusal('orders.errors.cannotTakeOrders')
    }
    if (marketer && marketer.id !== order.marketer_id && !may(actor, Can.AssignMarketers))
      throw refusal('importKinds.errors.mayNotAssign')
    return defined({ assignee_id: assignee?.id, marketer_id: marketer?.id })
  }

  /** All of its tags, if the row adds any. */
  private async tagsAfter({ tags = '' }: Update, order: Order): Promise<string[] | undefined> {
    const names = tags.split(/[,;\n]/).filter((name) => name.trim())
    if (names.length === 0) return undefined
    const had = (await tagIdsByOrder(this.db, [order.id])).get(order.id) ?? []
    const added = names.flatMap((name) => {
      const named = this.tags.filter((tag) => codeKey(tag.name) === codeKey(name))
      if (named.some((tag) => had.includes(tag.id))) return []
      const tag = named.find((one) => one.is_choosable)
      if (!tag) throw refusal('importKinds.errors.unknownTag', { name: name.trim() })
      return tag.id
    })
    return added.length > 0 ? [...had, ...added] : undefined
  }

  private async statusAfter(
    { status: reported }: Update,
    order: Order,
    messages: Message[],
  ): Promise<number> {
    if (reported === undefined || reported === order.status) return order.status
    if (!isKnownStatus(reported)) throw refusal('imports.errors.notAStatus', { value: reported })
    const hasReturns = (await ordersWithReturns(this.db, [order.id])).size > 0
    const status = nextStatus({ order, hasReturns }, reported, messages)
    if (status === order.status && messages.length === 0)
      messages.push({ message_code: 'importKinds.warnings.statusStays', params: { status, reported } })
    return status
  }
}

export async function settleOrderUpdates(
  db: Db,
  { documents }: z.output<typeof OrderUpdateBatch>,
  asker: Asker,
  context?: CommandContext,
): Promise<Outcome[]> {
  const users = await db.selectFrom('users').selectAll().where('is_active', '=', 1).execute()
  const updates = new Updates(db, asker, await readTags(db, asker.shop), users.map(toActor))
  return settleRows(db, documents, (update) => updates.plan(update), context)
}
