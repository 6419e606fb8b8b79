import { FIELD_TYPES, type FieldType, isStored, type Value } from '@shared/crm/fields'
import { itemOf, listsNobody, TABLE_RIGHTS, tableRights } from '@shared/crm/rights'
import { valueText } from '@shared/crm/value-text'
import { keptText, type StoredRecord } from '../../crm/cells'
import { Reading } from '../../crm/reading/reading'
import { setOfRecords } from '../../crm/reading/record-sets'
import type { KnownField } from '../../crm/schema'
import { readSight } from '../../crm/sight'
import type { Cells, Change } from '../tables'
import type { LogReader, ToldField, Topic } from './topic'

function readingFor(reader: LogReader): Promise<Reading> {
  const { db, context } = reader
  return reader.once('crm', async () => new Reading(db, await readSight(db, context), context.now))
}

/** A row's present rights decide, or those that it had when it was deleted. An edit of a row that is gone is for administrators. */
async function guardOf(change: Change, reader: LogReader): Promise<Cells | undefined> {
  const row = await reader.row(change.table as Topic['table'], change.id)
  return row ?? (change.after ? undefined : change.before)
}

async function seesItem(change: Change, reader: LogReader): Promise<boolean> {
  const row = (await guardOf(change, reader)) as
    | Pick<StoredRecord, 'table_id' | 'created_by' | 'sharing'>
    | undefined
  return row !== undefined && (await readingFor(reader)).sight.seesRecord(row)
}

async function valueIn(reading: Reading, field: KnownField, side: Cells | undefined): Promise<string> {
  if (!side) return ''
  const { sight } = reading
  const record = {
    title: '',
    inserted_at: null,
    ...side,
    cells: JSON.parse(String(side.cells ?? '{}')),
  } as never
  const value: Value = (await reading.column(setOfRecords(sight, field.table_id, [record]), field))(0)
  return keptText(record, field, sight.schema) ?? valueText(field, value, sight.schema.translator)
}

async function sharingText(side: Cells | undefined, reader: LogReader): Promise<string> {
  const { t } = reader.translator
  const { sharing } = itemOf({ created_by: '', sharing: side?.sharing as string | undefined })
  const lines: string[] = []
  for (const right of ['see', 'customize'] as const) {
    if (listsNobody(sharing[right])) continue
    const { user_ids, profile_ids } = sharing[right]
    const names = [await reader.value({ ref: 'users' }, user_ids), await reader.value('profile', profile_ids)]
    lines.push(`${t(`crm.sharing.${right}`)}: ${names.filter(Boolean).join(', ')}`)
  }
  return lines.join('\n')
}

async function toldSharing({ before, after }: Change, reader: LogReader): Promise<ToldField[]> {
  const label = reader.translator.t('crm.sharing.title')
  return [{ label, before: await sharingText(before, reader), after: await sharingText(after, reader) }]
}

async function toldValues(change: Change, reader: LogReader): Promise<ToldField[]> {
  const reading = await readingFor(reader)
  const { sight } = reading
  const tableId = String({ ...change.before, ...change.same, ...change.after }.table_id)
  const fields = sight.schema.tables.get(tableId)?.fields ?? []
  const told: ToldField[] = []
  for (const field of fields.filter((one) => isStored(one.type) && sight.seesField(one))) {
    if (field.role && !(change.before && change.after)) continue
    const [before, after] = [
      await valueIn(reading, field, change.before),
      await valueIn(reading, field, change.after),
    ]
    told.push({ label: field.name, before, after })
  }
  return [...told, ...(await toldSharing(change, reader))]
}

async function toldDesign({ before, after }: Change, reader: LogReader): Promise<ToldField[]> {
  const { t } = reader.translator
  const typeIn = (side?: Cells): string =>
    side?.type ? t(`crm.types.${FIELD_TYPES[side.type as FieldType].key}`) : ''
  const hiddenIn = (side?: Cells): Promise<string> => reader.value({ json: 'profile' }, side?.hidden_from)
  const requiredIn = (side?: Cells): Promise<string> => reader.value('flag', side?.is_required)
  const told = [
    { label: t('crm.field.type'), before: typeIn(before), after: typeIn(after) },
    { label: t('crm.field.required'), before: await requiredIn(before), after: await requiredIn(after) },
    { label: t('crm.rights.hiddenFrom'), before: await hiddenIn(before), after: await hiddenIn(after) },
  ]
  const isSetAnew = before?.settings && after?.settings
  return isSetAnew
    ? [...told, { label: t('crm.field.settings'), before: '', after: t('systemLog.wasChanged') }]
    : told
}

async function toldEntry(change: Change, { translator: { t } }: LogReader): Promise<ToldField[]> {
  const said = (side?: Cells): string => {
    if (!side) return ''
    const rights = tableRights({ type: Number(side.type ?? 0), role: Number(side.role ?? 0) }, false)
    const held = TABLE_RIGHTS.filter((right) => rights[right]).map((right) => t(`crm.rights.names.${right}`))
    return held.join(', ') || t('systemLog.nothing')
  }
  const whole = (side?: Cells): Cells | undefined => side && { ...change.same, ...side }
  return [
    { label: t('crm.rights.title'), before: said(whole(change.before)), after: said(whole(change.after)) },
  ]
}

const OF_TABLE = ['table_id', 'crm_tables'] as const

export const CRM_TOPICS: readonly Topic[] = [
  {
    table: 'crm_tables',
    title: ['name'],
    fields: ['name', 'is_removed'],
    context: ['sections'],
    isSeen: async ({ id }, reader) => (await readingFor(reader)).sight.seesTable(id),
    async tellMore({ before, after }, { translator: { t } }) {
      const named = (side?: Cells): string =>
        JSON.parse(String(side?.sections ?? '[]'))
          .map(({ name }: { name: string }) => name)
          .join(', ')
      return [{ label: t('crm.layout.sections'), before: named(before), after: named(after) }]
    },
  },
  {
    table: 'crm_fields',
    owner: OF_TABLE,
    title: ['name'],
    fields: ['name', 'is_removed'],
    context: ['type', 'is_required', 'hidden_from', 'settings'],
    async isSeen({ id }, reader) {
      const { sight } = await readingFor(reader)
      const field = sight.schema.fields.get(id)
      return field !== undefined && sight.seesTable(field.table_id) && sight.seesField(field)
    },
    tellMore: toldDesign,
  },
  {
    table: 'crm_permissions',
    needs: 'admin',
    owner: OF_TABLE,
    title: ['user_id', 'profile_id'],
    fields: [],
    context: ['type', 'role'],
    always: ['type', 'role'],
    tellMore: toldEntry,
  },
  {
    table: 'crm_views',
    owner: OF_TABLE,
    title: ['name'],
    fields: ['name'],
    context: ['sharing', 'created_by'],
    isSeen: seesItem,
    tellMore: toldSharing,
  },
  {
    table: 'crm_records',
    title: ['title'],
    fields: [],
    context: ['title', 'table_id', 'created_by', 'sharing', 'inserted_at', 'cells'],
    always: ['table_id'],
    isSeen: seesItem,
    tellMore: toldValues,
  },
]
