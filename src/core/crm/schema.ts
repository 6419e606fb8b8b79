import { sortedByName } from '@shared/collections'
import type { Notation } from '@shared/crm/convert'
import {
  BUILT_IN_TABLES,
  type Choice,
  type Field,
  FieldType,
  hasOwnOptions,
  type Section,
} from '@shared/crm/fields'
import type { Tree } from '@shared/crm/formula/parse'
import { sourcesFor } from '@shared/order-sources'
import { createTranslator, type Translator } from '@shared/translator'
import { readTags } from '../orders/tags'
import type { Shop } from '../shop/tables'
import { readNodes } from '../sources/store'
import type { Db } from '../tables'
import { builtInTable } from './built-in'
import { resolveFields } from './dependencies'
import type { CrmTables } from './tables'

export interface KnownField extends Field {
  slot: number
  past_types: FieldType[]
  hidden_from: string[]
  is_removed: boolean
  /** The fields that its values are worked out from. */
  reads: KnownField[]
  /** Of a formula. */
  tree?: Tree
  /** It cannot be worked out, and shows nothing. Commands refuse whatever would make a field so. */
  is_broken?: true
}

export interface KnownTable {
  id: string
  name: string
  sections: Section[]
  /** In the order of the layout, without the removed ones. */
  fields: KnownField[]
  is_removed: boolean
}

/** Every table and field of a shop, removed ones too, whoever may see them. */
export interface Schema extends Notation {
  shop: Shop
  tables: Map<string, KnownTable>
  fields: Map<string, KnownField>
  /** What the ids stored under a type stand for. */
  choicesOf(type: FieldType, field: Pick<Field, 'settings'>): Choice[]
}

let lastTranslator: { key: string; translator: Translator } | undefined

/** Making one takes longer than all else in a small command. */
function translatorOf(shop: Shop): Translator {
  const key = JSON.stringify(shop)
  if (lastTranslator?.key !== key) lastTranslator = { key, translator: createTranslator(shop.language, shop) }
  return lastTranslator.translator
}

async function sourceChoices(db: Db, shop: Shop, { source }: Translator): Promise<Choice[]> {
  const nodes = await readNodes(db)
  return sourcesFor(shop.country_code).flatMap((root): Choice[] => [
    { id: String(root), label: source(root), tone: 'plain', is_removed: false },
    ...nodes
      .filter((node) => node.source === root)
      .map(
        ({ id, name, is_removed }): Choice => ({
          id,
          label: `${source(root)} · ${name}`,
          tone: 'plain',
          is_removed,
        }),
      ),
  ])
}

async function tagChoices(db: Db, shop: Shop): Promise<Choice[]> {
  const tags = (await readTags(db, shop)).filter((tag) => !tag.is_system)
  return tags.map(({ id, name, is_removed }) => ({ id, label: name, tone: 'plain', is_removed }))
}

export function knownField(row: CrmTables['crm_fields'], choicesOf: Schema['choicesOf']): KnownField {
  const { position: _position, ...columns } = row
  const settings: Field['settings'] = JSON.parse(row.settings)
  return {
    ...columns,
    settings,
    shows: row.type,
    past_types: JSON.parse(row.past_types),
    is_required: row.is_required === 1,
    has_time: settings.has_time,
    choices: choicesOf(row.type, { settings }),
    hidden_from: JSON.parse(row.hidden_from),
    is_removed: row.is_removed === 1,
    reads: [],
  }
}

export async function readSchema(db: Db, shop: Shop): Promise<Schema> {
  const translator = translatorOf(shop)
  const tableRows = await db.selectFrom('crm_tables').selectAll().orderBy('id').execute()
  const fieldRows = await db
    .selectFrom('crm_fields')
    .selectAll()
    .orderBy('position')
    .orderBy('slot')
    .execute()
  const [tags, sources] = [await tagChoices(db, shop), await sourceChoices(db, shop, translator)]
  const choicesOf: Schema['choicesOf'] = (type, { settings }) => {
    if (hasOwnOptions(type)) return settings.options
    if (type === FieldType.Tags) return tags
    return type === FieldType.Source ? sources : []
  }
  const fields = fieldRows.map((row) => knownField(row, choicesOf))
  const builtIn = BUILT_IN_TABLES.map((id) => builtInTable(id, translator))
  const tables = sortedByName(tableRows).map((row): KnownTable => {
    const sections: Section[] = JSON.parse(row.sections)
    const own = fields.filter((field) => field.table_id === row.id && !field.is_removed)
    const laidOut = sections.flatMap(({ section_id }) =>
      own.filter((field) => field.section_id === section_id),
    )
    return { ...row, sections, fields: laidOut, is_removed: row.is_removed === 1 }
  })
  const schema: Schema = {
    shop,
    translator,
    tables: new Map([...tables, ...builtIn].map((table) => [table.id, table])),
    fields: new Map(
      [...fields, ...builtIn.flatMap((table) => table.fields)].map((field) => [field.id, field]),
    ),
    choicesOf,
  }
  resolveFields(schema)
  return schema
}
