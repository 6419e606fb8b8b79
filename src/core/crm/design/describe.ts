import { type Field, FieldSettings, FieldType, isBuiltIn, type Section } from '@shared/crm/fields'
import { renameFields } from '@shared/crm/formula/parse'
import type { TableRights } from '@shared/crm/rights'
import { seesListed } from '@shared/departments'
import { query } from '../../engine/entries'
import { NoInput } from '../../engine/fields'
import { replaceInUrl } from '../dependencies'
import { SCHEMA_READS } from '../listing/queries'
import type { KnownField, KnownTable } from '../schema'
import { readSight, type Sight } from '../sight'

export interface TableView {
  id: string
  name: string
  sections: Section[]
  /** Those that the reader sees, in the order of the layout. */
  fields: Field[]
  rights: TableRights
  edits_created_on: boolean
  /** For one who may customize it. */
  removed_fields: { id: string; name: string }[]
}

/** Formulas and addresses come with names in their braces. */
function describeField(sight: Sight, field: KnownField): Field {
  const { id, table_id, name, type, shows, role, section_id, is_required, has_time } = field
  const nameOf = (otherId: string): string => {
    const other = sight.schema.fields.get(otherId)
    return other && sight.seesField(other) ? other.name : otherId
  }
  const { expression, url, target, is_multiple, icon, max, action } = field.settings
  const settings = sight.rights(table_id).customize
    ? {
        ...field.settings,
        expression: renameFields(expression, nameOf),
        url: replaceInUrl(url, (one) => `{${nameOf(one)}}`),
      }
    : FieldSettings.parse({ target, is_multiple, icon, max, action })
  const choices = field.choices
    .filter((choice) => shows !== FieldType.Tags || seesListed(sight.actor, 'tags', choice.id))
    .map(({ was: _was, ...choice }) => choice)
  return { id, table_id, name, type, shows, role, section_id, is_required, has_time, choices, settings }
}

function describeTable(sight: Sight, table: KnownTable): TableView {
  const rights = sight.rights(table.id)
  const removed = [...sight.schema.fields.values()].filter(
    (field) => rights.customize && field.table_id === table.id && field.is_removed && !sight.isHidden(field),
  )
  return {
    id: table.id,
    name: table.name,
    sections: table.sections,
    fields: sight.fieldsOf(table).map((field) => describeField(sight, field)),
    rights,
    edits_created_on: sight.editsCreatedOn(table.id),
    removed_fields: removed.map(({ id, name }) => ({ id, name })),
  }
}

/** The tables in which the reader has any right. */
const tables = query({
  name: 'crm.tables',
  needs: 'staff',
  reads: SCHEMA_READS,
  input: NoInput,
  async run(db, _input, context) {
    const sight = await readSight(db, context)
    return sight.tables().map((table) => describeTable(sight, table))
  },
})

/** What the settings need beside the tables in use. */
const otherTables = query({
  name: 'crm.otherTables',
  needs: 'staff',
  reads: SCHEMA_READS,
  input: NoInput,
  async run(db, _input, context) {
    const sight = await readSight(db, context)
    const all = [...sight.schema.tables.values()]
    const builtIn = all.filter(({ id }) => isBuiltIn(id) && sight.seesTable(id))
    const removed = all.filter((table) => table.is_removed && context.actor.is_admin)
    return {
      built_in: builtIn.map((table) => describeTable(sight, table)),
      removed: removed.map(({ id, name }) => ({ id, name })),
    }
  },
})

export const describingEntries = [tables, otherTables]
