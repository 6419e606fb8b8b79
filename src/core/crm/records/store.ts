import { type Attachment, FieldType } from '@shared/crm/fields'
import type { CommandContext } from '../../engine/context'
import { forKeys, insertRows, saveRows } from '../../engine/rows'
import type { Db } from '../../tables'
import { parseRecord, type StoredRecord } from '../cells'
import type { KnownField } from '../schema'
import type { CrmTables, RecordRow } from '../tables'
import type { Draft } from './draft'

type Link = CrmTables['crm_links']

function toRow(record: StoredRecord): RecordRow {
  const { id, table_id, title, sharing, created_by, inserted_at, updated_by, updated_at } = record
  const cells = JSON.stringify(record.cells)
  return { id, table_id, title, cells, sharing, created_by, inserted_at, updated_by, updated_at }
}

function heldAs<Item>(
  type: FieldType,
  record: StoredRecord | undefined,
  { slot }: Pick<KnownField, 'slot'>,
): Item[] {
  const cell = record?.cells[slot]
  return cell?.[0] === type ? (cell[1] as Item[]) : []
}

function linksOf(
  record: StoredRecord | undefined,
  fields: readonly Pick<KnownField, 'id' | 'slot'>[],
): Link[] {
  if (!record) return []
  return fields.flatMap((field) =>
    heldAs<string>(FieldType.Association, record, field).map((target_id) => ({
      id: `${record.id}:${field.slot}:${target_id}`,
      record_id: record.id,
      field_id: field.id,
      target_id,
    })),
  )
}

async function replaceLinks(tx: Db, before: Link[], after: Link[]): Promise<void> {
  const [had, has] = [new Set(before.map(({ id }) => id)), new Set(after.map(({ id }) => id))]
  const gone = [...had].filter((id) => !has.has(id))
  await forKeys(gone, (ids) => tx.deleteFrom('crm_links').where('id', 'in', ids))
  await insertRows(
    tx,
    'crm_links',
    after.filter(({ id }) => !had.has(id)),
  )
}

function droppedFiles({ record, before, changed }: Draft): string[] {
  const filesOf = (one: StoredRecord | undefined): string[] =>
    changed.flatMap((field) => heldAs<Attachment>(FieldType.Media, one, field)).map(({ id }) => id)
  const kept = filesOf(record)
  return filesOf(before).filter((id) => !kept.includes(id))
}

/** The only way in which a record's values are written. The drafts are of different records. */
export async function writeDrafts(tx: Db, context: CommandContext, all: readonly Draft[]): Promise<void> {
  const drafts = all.filter(({ changed }) => changed.length > 0)
  const rowsOf = (isNew: boolean): RecordRow[] =>
    drafts.filter(({ before }) => !before === isNew).map(({ record }) => toRow(record))
  await insertRows(tx, 'crm_records', rowsOf(true))
  await saveRows(tx, 'crm_records', rowsOf(false), ['table_id'])
  await replaceLinks(
    tx,
    drafts.flatMap(({ before, changed }) => linksOf(before, changed)),
    drafts.flatMap(({ record, changed }) => linksOf(record, changed)),
  )
  await forKeys(drafts.flatMap(droppedFiles), (ids) => tx.deleteFrom('crm_files').where('id', 'in', ids))
  for (const file of drafts.flatMap(({ newFiles }) => newFiles)) await saveRows(tx, 'crm_files', [file])
  for (const [table_id, ofTable] of Map.groupBy(drafts, ({ record }) => record.table_id)) {
    const records = ofTable.map(({ record, before, changed }) => ({
      id: record.id,
      is_new: !before,
      field_ids: changed.map(({ id }) => id),
    }))
    context.emit({ type: 'crm.changed', table_id, records })
  }
}

/** What links to them stays, and leads nowhere. */
export async function deleteRecords(tx: Db, ids: readonly string[]): Promise<void> {
  await forKeys(ids, (some) => tx.deleteFrom('crm_links').where('record_id', 'in', some))
  await forKeys(ids, (some) => tx.deleteFrom('crm_files').where('record_id', 'in', some))
  await forKeys(ids, (some) => tx.deleteFrom('crm_records').where('id', 'in', some))
}

/** Records that link to a customer follow them into a merge, and lose the link if they are deleted. */
export async function relinkCustomer(
  tx: Db,
  merge: { survivor_id?: string; duplicate_id: string },
): Promise<void> {
  const links = await tx
    .selectFrom('crm_links')
    .innerJoin('crm_fields', 'crm_fields.id', 'crm_links.field_id')
    .select(['record_id', 'crm_fields.id', 'slot'])
    .where('target_id', '=', merge.duplicate_id)
    .orderBy('crm_links.id')
    .execute()
  for (const { record_id, ...field } of links) {
    const row = await tx
      .selectFrom('crm_records')
      .selectAll()
      .where('id', '=', record_id)
      .executeTakeFirstOrThrow()
    const [before, after] = [parseRecord(row), parseRecord(row)]
    const ids = heldAs<string>(FieldType.Association, before, field)
    const relinked = new Set(
      ids.flatMap((id) => (id === merge.duplicate_id ? (merge.survivor_id ?? []) : id)),
    )
    after.cells[field.slot] = [FieldType.Association, [...relinked]]
    if (relinked.size === 0) delete after.cells[field.slot]
    await saveRows(tx, 'crm_records', [toRow(after)], ['table_id'])
    await replaceLinks(tx, linksOf(before, [field]), linksOf(after, [field]))
  }
}
