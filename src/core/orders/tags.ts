import { sortedByName, unique } from '@shared/collections'
import { seesListed } from '@shared/departments'
import { fieldRefusal } from '@shared/failure'
import { LOCALES } from '@shared/locales'
import { isChoosableTag, SystemTag } from '@shared/order-tags'
import { type Actor, Can } from '@shared/permissions'
import { codeKey } from '@shared/text'
import { z } from 'zod'
import { requireListed } from '../access/require-listed'
import { command, query } from '../engine/entries'
import { Id, NoInput, text } from '../engine/fields'
import { forKeys, saveRows } from '../engine/rows'
import type { Session } from '../engine/session'
import { readSettings } from '../shop/settings'
import type { Shop } from '../shop/tables'
import type { Db } from '../tables'
import type { FieldChange } from './edits'

export interface TagView {
  id: string
  name: string
  is_system: boolean
  is_removed: boolean
  /** Whether staff may put it on an order. */
  is_choosable: boolean
}

export async function readTags(db: Db, shop: Shop): Promise<TagView[]> {
  const names = LOCALES[shop.language].tags.system
  const own = sortedByName(await db.selectFrom('tags').selectAll().orderBy('id').execute())
  return [
    ...Object.values(SystemTag).map((id) => ({
      id,
      name: names[id],
      is_system: true,
      is_removed: false,
      is_choosable: isChoosableTag(id),
    })),
    ...own.map(({ id, name, is_removed }) => ({
      id,
      name,
      is_system: false,
      is_removed: is_removed === 1,
      is_choosable: is_removed === 0,
    })),
  ]
}

export async function tagIdsByOrder(db: Db, orderIds: readonly string[]): Promise<Map<string, string[]>> {
  const rows = await forKeys(orderIds, (ids) =>
    db.selectFrom('order_tags').selectAll().where('order_id', 'in', ids).orderBy('id'),
  )
  const grouped = [...Map.groupBy(rows, (row) => row.order_id)]
  return new Map(grouped.map(([orderId, ofOrder]) => [orderId, ofOrder.map((row) => row.tag_id)]))
}

/** A department limits the tags that can be chosen, and not Sampan's own marks. */
function seesTag(actor: Actor, id: string): boolean {
  return !isChoosableTag(id) || seesListed(actor, 'tags', id)
}

export function link(order_id: string, tag_id: string): { id: string; order_id: string; tag_id: string } {
  return { id: `${order_id}:${tag_id}`, order_id, tag_id }
}

/**
 * Makes an order's tags those that staff chose; tags that are hidden from choice, or from their department, stay as they are.
 * Returns the changes, which the caller gives to `editOrder`.
 */
export async function chooseTags(
  tx: Db,
  { shop, actor }: Session,
  orderId: string,
  chosenIds: readonly string[],
): Promise<FieldChange[]> {
  const before = (await tagIdsByOrder(tx, [orderId])).get(orderId) ?? []
  const added = unique(chosenIds).filter((id) => !before.includes(id))
  const dropped = before.filter((id) => isChoosableTag(id) && seesTag(actor, id) && !chosenIds.includes(id))
  if (added.length + dropped.length === 0) return []
  const tags = await readTags(tx, shop)
  if (!added.every((id) => tags.some((tag) => tag.id === id && tag.is_choosable))) {
    throw fieldRefusal('tag_ids', 'tags.notChoosable')
  }
  for (const id of added) requireListed(actor, 'tags', id)
  await saveRows(
    tx,
    'order_tags',
    added.map((id) => link(orderId, id)),
  )
  await forKeys(
    dropped.map((id) => link(orderId, id).id),
    (ids) => tx.deleteFrom('order_tags').where('id', 'in', ids),
  )
  const nameOf = (id: string): string => tags.find((tag) => tag.id === id)?.name ?? id
  return [
    ...added.map((id) => ({ field: 'tags', from: null, to: nameOf(id) })),
    ...dropped.map((id) => ({ field: 'tags', from: nameOf(id), to: null })),
  ]
}

export async function addSystemTag(tx: Db, orderIds: readonly string[], tag: SystemTag): Promise<void> {
  if (orderIds.length === 0 || (await readSettings(tx)).turn_off_system_tags) return
  await saveRows(
    tx,
    'order_tags',
    unique(orderIds).map((orderId) => link(orderId, tag)),
  )
}

export async function removeSystemTag(tx: Db, orderIds: readonly string[], tag: SystemTag): Promise<void> {
  await forKeys(
    orderIds.map((orderId) => link(orderId, tag).id),
    (ids) => tx.deleteFrom('order_tags').where('id', 'in', ids),
  )
}

const list = query({
  name: 'tags.list',
  needs: 'staff',
  reads: ['tags', 'shop', 'teams'],
  input: NoInput,
  run: async (db, _input, { shop, actor }) =>
    (await readTags(db, shop)).filter(({ id }) => seesTag(actor, id)),
})

/** A removed tag stays on the orders that have it. */
const save = command({
  name: 'tags.save',
  kind: 'online',
  needs: Can.ManageSettings,
  input: z.strictObject({ id: Id.optional(), name: text(50).min(1), is_removed: z.boolean().default(false) }),
  async run(tx, input, { shop, newId }) {
    const others = (await readTags(tx, shop)).filter((tag) => tag.id !== input.id && !tag.is_removed)
    if (!input.is_removed && others.some((tag) => codeKey(tag.name) === codeKey(input.name))) {
      throw fieldRefusal('name', 'errors.nameInUse')
    }
    const id = input.id ?? newId()
    await saveRows(tx, 'tags', [{ id, name: input.name, is_removed: Number(input.is_removed) }])
    return { id }
  },
})

export const tagEntries = [list, save]
