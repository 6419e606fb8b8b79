import { unique } from '@shared/collections'
import { type Attachment, FieldType, isStored } from '@shared/crm/fields'
import { itemOf } from '@shared/crm/rights'
import { refusal } from '@shared/failure'
import { z } from 'zod'
import { query } from '../../engine/entries'
import { Code, Id } from '../../engine/fields'
import { keptText, parseRecord, storedValue } from '../cells'
import { RECORD_READS } from '../listing/queries'
import { type ListedRecord, listedRecords, shownFields } from '../listing/rows'
import { openReading, type Reading } from '../reading/reading'
import { chosenRecords, chosenTargets, setOfRecords } from '../reading/record-sets'
import { readSight } from '../sight'
import { requireRecord } from './draft'

const MOST_RELATED = 20

/** Null for a record that is gone, or that the reader may not see. */
const oneRecord = query({
  name: 'crm.record',
  needs: 'staff',
  reads: RECORD_READS,
  input: z.strictObject({ record_id: Id }),
  async run(db, { record_id }, context) {
    const reading = await openReading(db, context)
    const { sight } = reading
    const row = await db.selectFrom('crm_records').selectAll().where('id', '=', record_id).executeTakeFirst()
    if (!row || !sight.seesRecord(row)) return null
    const record = parseRecord(row)
    const [listed] = await listedRecords(reading, setOfRecords(sight, row.table_id, [record]))
    const users = await db
      .selectFrom('users')
      .select(['id', 'name'])
      .where('id', 'in', [row.created_by, row.updated_by])
      .execute()
    const nameOf = (id: string): string => users.find((user) => user.id === id)?.name ?? ''
    const kept = shownFields(reading, row.table_id).flatMap((field) => {
      const text = keptText(record, field, sight.schema)
      return text ? [[field.id, text] as const] : []
    })
    return {
      ...(listed as ListedRecord),
      table_id: row.table_id,
      /** By field: a value from before a change of type, which the present type cannot show. */
      kept: Object.fromEntries(kept),
      rights: sight.recordRights(row),
      sharing: itemOf(row).sharing,
      creator_name: nameOf(row.created_by),
      editor_name: nameOf(row.updated_by),
      updated_at: row.updated_at,
    }
  },
})

export interface RelatedGroup {
  table_id: string
  /** The association by which these records link here. */
  field_id: string
  total: number
  /** The newest. */
  rows: ListedRecord[]
}

async function relatedTo(reading: Reading, target: string, id: string): Promise<RelatedGroup[]> {
  const { db, sight } = reading
  const tables = sight.tables().filter((table) => sight.seesTable(table.id))
  const associations = tables
    .flatMap((table) => sight.fieldsOf(table))
    .filter(({ type, settings }) => type === FieldType.Association && settings.target === target)
  if (associations.length === 0 || (await chosenTargets(db, sight, target, [id])).rows.length === 0) return []
  const groups: RelatedGroup[] = []
  for (const { id: field_id, table_id } of associations) {
    const linked = await db
      .selectFrom('crm_links')
      .innerJoin('crm_records', 'crm_records.id', 'crm_links.record_id')
      .select(['crm_records.id', 'table_id', 'created_by', 'sharing'])
      .where('target_id', '=', id)
      .where('field_id', '=', field_id)
      .orderBy('inserted_at', 'desc')
      .orderBy('crm_records.id', 'desc')
      .execute()
    const ids = unique(linked.filter((record) => sight.seesRecord(record)).map((record) => record.id))
    const newest = await chosenRecords(db, sight, table_id, ids.slice(0, MOST_RELATED))
    const fields = shownFields(reading, table_id).filter(({ type }) => isStored(type))
    groups.push({ table_id, field_id, total: ids.length, rows: await listedRecords(reading, newest, fields) })
  }
  return groups
}

/** The records that link to a customer, an order or another record. */
const related = query({
  name: 'crm.related',
  needs: 'staff',
  reads: RECORD_READS,
  input: z.strictObject({ target: Code, id: Id }),
  run: async (db, { target, id }, context) => relatedTo(await openReading(db, context), target, id),
})

const file = query({
  name: 'crm.file',
  needs: 'staff',
  reads: [],
  input: z.strictObject({ file_id: Id }),
  async run(db, { file_id }, context) {
    const sight = await readSight(db, context)
    const stored = await db.selectFrom('crm_files').selectAll().where('id', '=', file_id).executeTakeFirst()
    if (!stored) throw refusal('crm.errors.noRecord')
    const record = await requireRecord(db, sight, stored.record_id)
    const field = sight.requireField(record.table_id, stored.field_id)
    const held =
      field.type === FieldType.Media
        ? (storedValue(record, field, sight.schema) as Attachment[] | null)
        : null
    const attachment = held?.find(({ id }) => id === file_id)
    if (!attachment) throw refusal('crm.errors.noRecord')
    return { name: attachment.name, base64: stored.base64 }
  },
})

export const recordQueries = [oneRecord, related, file]
