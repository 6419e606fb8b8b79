import { present } from '@shared/collections'
import { isService, NO_PARTS } from '@shared/combos'
import { fieldRefusal, refusal } from '@shared/failure'
import { Can } from '@shared/permissions'
import { DEDUCTIBLE_STATUSES, MAX_VALID_DAYS } from '@shared/service-packages'
import { sql } from 'kysely'
import { z } from 'zod'
import { requireVariations } from '../catalog/store'
import { usesServicePackages } from '../crm/settings'
import { type CommandContext, stamp } from '../engine/context'
import { command } from '../engine/entries'
import { Id, text } from '../engine/fields'
import { insertRows, saveRows } from '../engine/rows'
import { orderLabel, requireOrder } from '../orders/store'
import type { Db } from '../tables'
import { readSold, soldPackages } from './sold'

const DEFINES = [Can.ManageProducts, Can.UpdateProducts] as const

async function requirePackages(db: Db, context: CommandContext): Promise<void> {
  if (!(await usesServicePackages(db, context.shop))) context.conflict(refusal('servicePackages.errors.off'))
}

/** Makes a service a package: each one that is sold is then a session. */
export const definePackage = command({
  name: 'servicePackages.define',
  kind: 'request',
  needs: DEFINES,
  input: z.strictObject({ variation_id: Id, valid_days: z.int().min(0).max(MAX_VALID_DAYS).default(0) }),
  async run(tx, { variation_id: id, valid_days }, context) {
    await requirePackages(tx, context)
    if (present((await requireVariations(tx, [id])).get(id)).kind !== 'service') {
      throw refusal('servicePackages.errors.notAService')
    }
    await saveRows(tx, 'service_packages', [{ id, valid_days }])
    return { id }
  },
})

export const undefinePackage = command({
  name: 'servicePackages.undefine',
  kind: 'request',
  needs: DEFINES,
  input: z.strictObject({ variation_id: Id }),
  async run(tx, { variation_id: id }, context) {
    await requirePackages(tx, context)
    const used = await tx
      .selectFrom('order_items as line')
      .innerJoin('service_sessions as entry', (join) =>
        join.onRef('entry.order_id', '=', 'line.order_id').onRef('entry.order_item_id', '=', 'line.id'),
      )
      .select('line.id')
      .where('line.variation_id', '=', id)
      .where('line.parts', '=', sql.lit(NO_PARTS))
      .limit(1)
      .executeTakeFirst()
    if (used) throw refusal('servicePackages.errors.inUse')
    await tx.deleteFrom('service_packages').where('id', '=', id).execute()
    return { id }
  },
})

/** The buyer has had the service, so a station that is offline records it too. */
export const deductSession = command({
  name: 'servicePackages.deduct',
  kind: 'fact',
  isBinding: true,
  needs: Can.ManageOrders,
  input: z.strictObject({
    order_id: Id,
    item_id: Id,
    /** The user who gave the service. The default is the one who records it. */
    served_by: Id.optional(),
    note: text(500).default(''),
  }),
  async run(tx, { order_id, item_id, note, ...input }, context) {
    await requirePackages(tx, context)
    const { order, items } = await requireOrder(tx, order_id)
    const line = items.find((item) => item.id === item_id && isService(item))
    if (!line) throw refusal('servicePackages.errors.notAPackage')
    const served_by = input.served_by ?? context.actor.id
    if (!(await tx.selectFrom('users').select('id').where('id', '=', served_by).executeTakeFirst())) {
      throw fieldRefusal('served_by', 'errors.invalid')
    }
    const [sold] = await readSold(soldPackages(tx).where('order_id', '=', order_id).where('id', '=', item_id))
    const params = { order: orderLabel(order), status: order.status, name: line.name }
    if (!DEDUCTIBLE_STATUSES.includes(order.status))
      context.conflict(refusal('servicePackages.errors.wrongStatus', params))
    else if (!sold) context.conflict(refusal('servicePackages.errors.notAPackage'))
    else if (sold.remaining < 1) context.conflict(refusal('servicePackages.errors.noneLeft', params))
    const id = context.newId('session')
    await insertRows(tx, 'service_sessions', [
      {
        id,
        order_id,
        order_item_id: item_id,
        change: 1,
        undoes_id: null,
        served_by,
        note,
        ...stamp(context),
      },
    ])
    return { id, remaining: (sold?.remaining ?? 0) - 1 }
  },
})

/** Gives back a session that was deducted by mistake. Both entries stay in its history. */
export const undoSession = command({
  name: 'servicePackages.undo',
  kind: 'request',
  needs: Can.ManageOrders,
  input: z.strictObject({ order_id: Id, session_id: Id }),
  async run(tx, { order_id, session_id }, context) {
    await requirePackages(tx, context)
    const entries = await tx
      .selectFrom('service_sessions')
      .selectAll()
      .where('order_id', '=', order_id)
      .execute()
    const session = entries.find(({ id, change }) => id === session_id && change > 0)
    if (!session || entries.some(({ undoes_id }) => undoes_id === session_id))
      throw refusal('errors.changedMeanwhile')
    const id = context.newId()
    await insertRows(tx, 'service_sessions', [
      { ...session, id, change: -1, undoes_id: session_id, note: '', ...stamp(context) },
    ])
    return { id }
  },
})
