import { present, unique } from '@shared/collections'
import { type FieldRole, FieldSettings, FieldType, isBuiltIn, MAX_FIELDS } from '@shared/crm/fields'
import { TABLE_TEMPLATES } from '@shared/crm/settings'
import { fieldRefusal, refusal } from '@shared/failure'
import { codeKey } from '@shared/text'
import { z } from 'zod'
import { command } from '../../engine/entries'
import { Code, Id, text } from '../../engine/fields'
import { insertRows } from '../../engine/rows'
import type { Schema } from '../schema'
import { readSight } from '../sight'
import type { CrmTables } from '../tables'
import { FieldInput, refuseFlaws } from './field-draft'
import { writeField } from './fields'
import { starterFields } from './templates'

const TableName = text(100).min(1)
const FIRST_SECTION = 'main'

function refuseNameInUse({ tables }: Schema, name: string, id?: string): void {
  const others = [...tables.values()].filter(
    (table) => table.id !== id && !table.is_removed && !isBuiltIn(table.id),
  )
  if (others.some((table) => codeKey(table.name) === codeKey(name)))
    throw fieldRefusal('name', 'errors.nameInUse')
}

function fixedField(id: string, table_id: string, role: FieldRole, name: string): CrmTables['crm_fields'] {
  const isTitle = role === 'title'
  return {
    id,
    table_id,
    slot: 0,
    name,
    type: isTitle ? FieldType.Line : FieldType.DateTime,
    past_types: '[]',
    role,
    section_id: FIRST_SECTION,
    position: 0,
    is_required: 0,
    settings: JSON.stringify(FieldSettings.parse({ has_time: !isTitle })),
    hidden_from: '[]',
    is_removed: 0,
  }
}

const createTable = command({
  name: 'crm.createTable',
  kind: 'online',
  needs: 'admin',
  input: z.strictObject({ name: TableName, template: z.enum(TABLE_TEMPLATES).default('blank') }),
  async run(tx, { name, template }, context) {
    const { schema } = await readSight(tx, context)
    const { t } = schema.translator
    refuseNameInUse(schema, name)
    const id = context.newId('table')
    const sections = JSON.stringify([{ section_id: FIRST_SECTION, name: t('crm.starters.section') }])
    await insertRows(tx, 'crm_tables', [{ id, name, sections, is_removed: 0 }])
    const [title, createdOn] = [
      fixedField(context.newId('field'), id, 'title', t('crm.starters.title')),
      fixedField(context.newId('field'), id, 'created_on', t('crm.starters.createdOn')),
    ]
    await insertRows(tx, 'crm_fields', [title])
    const starters = starterFields(template, t)
    for (const field of starters) await writeField(tx, FieldInput.parse({ table_id: id, ...field }), context)
    await insertRows(tx, 'crm_fields', [
      { ...createdOn, slot: starters.length + 1, position: starters.length + 1 },
    ])
    return { id }
  },
})

const renameTable = command({
  name: 'crm.renameTable',
  kind: 'online',
  needs: 'staff',
  input: z.strictObject({ table_id: Id, name: TableName }),
  async run(tx, { table_id, name }, context) {
    const sight = await readSight(tx, context)
    sight.requireTable(table_id, 'customize')
    refuseNameInUse(sight.schema, name, table_id)
    await tx.updateTable('crm_tables').set({ name }).where('id', '=', table_id).execute()
    return { id: table_id }
  },
})

/** A removed table keeps its records, and can be brought back. */
const setTableRemoved = command({
  name: 'crm.setTableRemoved',
  kind: 'online',
  needs: 'admin',
  input: z.strictObject({ table_id: Id, is_removed: z.boolean() }),
  async run(tx, { table_id, is_removed }, context) {
    const sight = await readSight(tx, context)
    const table = sight.schema.tables.get(table_id)
    if (!table) throw refusal('crm.errors.noTable')
    if (!is_removed) refuseNameInUse(sight.schema, table.name, table_id)
    table.is_removed = is_removed
    refuseFlaws(sight)
    await tx
      .updateTable('crm_tables')
      .set({ is_removed: Number(is_removed) })
      .where('id', '=', table_id)
      .execute()
    return { id: table_id }
  },
})

const LaidOutSection = z.strictObject({
  section_id: Code.min(1),
  name: TableName,
  field_ids: z.array(Id).max(MAX_FIELDS),
})

/** A field that is not named keeps its section, or goes to the first if that is gone. */
const saveLayout = command({
  name: 'crm.saveLayout',
  kind: 'online',
  needs: 'staff',
  input: z.strictObject({ table_id: Id, sections: z.array(LaidOutSection).min(1).max(30) }),
  async run(tx, { table_id, sections }, context) {
    const sight = await readSight(tx, context)
    sight.requireTable(table_id, 'customize')
    const [sectionIds, named] = [
      sections.map((one) => one.section_id),
      sections.flatMap((one) => one.field_ids),
    ]
    if ([sectionIds, named].some((ids) => unique(ids).length < ids.length)) throw refusal('errors.invalid')
    for (const id of named) sight.requireField(table_id, id)
    const heads = JSON.stringify(sections.map(({ section_id, name }) => ({ section_id, name })))
    await tx.updateTable('crm_tables').set({ sections: heads }).where('id', '=', table_id).execute()
    for (const row of await tx
      .selectFrom('crm_fields')
      .selectAll()
      .where('table_id', '=', table_id)
      .execute()) {
      const section =
        sections.find(({ field_ids }) => field_ids.includes(row.id)) ??
        sections.find(({ section_id }) => section_id === row.section_id) ??
        present(sections[0])
      const place = {
        section_id: section.section_id,
        position: named.includes(row.id) ? named.indexOf(row.id) : row.position,
      }
      if (place.section_id !== row.section_id || place.position !== row.position)
        await tx.updateTable('crm_fields').set(place).where('id', '=', row.id).execute()
    }
    return { id: table_id }
  },
})

export const tableEntries = [createTable, renameTable, setTableRemoved, saveLayout]
