import { present, unique } from '@shared/collections'
import { isWebUrl } from '@shared/contact'
import { FieldSettings, FieldType, hasOwnOptions, isStored, kindOf, MAX_FIELDS } from '@shared/crm/fields'
import { BadFormula, fieldsIn, parseExpression, renameFields, type Tree } from '@shared/crm/formula/parse'
import { hidesPhones } from '@shared/departments'
import { fieldRefusal, type Message, Refusal, refusal } from '@shared/failure'
import { codeKey } from '@shared/text'
import { z } from 'zod'
import { Code, Id, says, text } from '../../engine/fields'
import type { Db } from '../../tables'
import { type Flaw, replaceInUrl, resolveFields, typeOfFormula } from '../dependencies'
import { meetingAll } from '../reading/conditions'
import { Reading } from '../reading/reading'
import { setOfRecords } from '../reading/record-sets'
import { assignedValues } from '../records/buttons'
import { checkValue } from '../records/check-value'
import { type KnownField, type KnownTable, knownField } from '../schema'
import type { Sight } from '../sight'
import type { CrmTables } from '../tables'
import { mergedOptions } from './options'

type FieldRow = CrmTables['crm_fields']

export const FieldInput = z.strictObject({
  table_id: Id,
  field_id: Id.optional(),
  name: text(100)
    .min(1)
    .regex(/^[^{}\n]*$/, says('crm.errors.braces')),
  type: z.enum(FieldType),
  /** The default is the field's own, or for a new one the last. */
  section_id: Code.optional(),
  is_required: z.boolean().default(false),
  settings: FieldSettings.prefault({}),
})
export type FieldInput = z.output<typeof FieldInput>

function settingRefusal(setting: string, { message_code, params }: Message): Refusal {
  return new Refusal({ errors: { [`settings.${setting}`]: { message_code, params } } })
}

export function refuseNameInUse(table: KnownTable, name: string, id: string): void {
  if (table.fields.some((other) => other.id !== id && codeKey(other.name) === codeKey(name)))
    throw fieldRefusal('name', 'errors.nameInUse')
}

function nameFor(sight: Sight, field: KnownField): string {
  const { t } = sight.schema.translator
  if (sight.isHidden(field) || !sight.tables().some(({ id }) => id === field.table_id))
    return t('crm.hiddenField')
  return field.name
}

/** After a change to the schema in memory: refuses it if a field can no longer be worked out. */
export function refuseFlaws(sight: Sight, own?: KnownField, explain?: (flaw: Flaw) => void): void {
  const flaws = resolveFields(sight.schema)
  const flaw = own && flaws.get(own)
  if (flaw?.cycle) {
    const round = flaw.cycle.slice(1)
    const start = Math.max(0, round.indexOf(own as KnownField))
    const names = [...round.slice(start), ...round.slice(0, start + 1)].map((field) => nameFor(sight, field))
    throw fieldRefusal(`settings.${flaw.setting}`, 'crm.errors.cycle', { path: names.join(' → ') })
  }
  if (flaw) {
    explain?.(flaw)
    throw settingRefusal(flaw.setting, flaw)
  }
  const [broken] = flaws.keys()
  if (broken) throw refusal('crm.errors.inUse', { field: nameFor(sight, broken) })
}

function inFormula<Result>(read: () => Result): Result {
  try {
    return read()
  } catch (error) {
    throw error instanceof BadFormula ? settingRefusal('expression', error.problem) : error
  }
}

/** The fields that a user may name in braces, by their names. */
function namesFor(sight: Sight, table: KnownTable, id: string, name: string): Map<string, string> {
  const others = sight.fieldsOf(table).filter((field) => field.id !== id)
  return new Map([...others, { id, name }].map((field) => [codeKey(field.name), field.id]))
}

function typedTree(expression: string, names: Map<string, string>): Tree {
  const tree = parseExpression(expression)
  const unknown = fieldsIn(tree).find((node) => !names.has(codeKey(node.name)))
  if (unknown) throw new BadFormula('unknownField', unknown.at, unknown.name)
  return tree
}

function refuseUnfitType(sight: Sight, before: KnownField | undefined, type: FieldType): void {
  if (!before || before.type === type) return
  if (before.role) throw fieldRefusal('type', 'crm.errors.fixedType')
  // As a number or a choice, a phone would no longer be masked.
  const hadText = [before.type, ...before.past_types].some((shows) => kindOf({ shows }) === 'text')
  if (hadText && hidesPhones(sight.actor)) throw refusal('staff.errors.needsPhones')
}

async function refuseUnfitSettings(db: Db, sight: Sight, field: KnownField, now: number): Promise<void> {
  const { type, settings } = field
  if (!sight.seesField(field)) throw refusal('crm.errors.beyondSight')
  if (hasOwnOptions(type) && !settings.options.some((option) => !option.is_removed))
    throw fieldRefusal('settings.options', 'crm.errors.needsOption')
  const [tested] = type === FieldType.Summary ? settings.conditions : []
  if (tested) {
    const { table_id } = present(sight.schema.fields.get(tested.field_id))
    await meetingAll(new Reading(db, sight, now), setOfRecords(sight, table_id, []), settings.conditions)
  }
  if (type !== FieldType.Button) return
  // A record's text must not choose where the address leads.
  const [, origin = ''] = /^(\w+:\/\/[^/?#]*)/.exec(settings.url) ?? []
  if (
    settings.action === 'open_url' &&
    (origin.includes('{') || !isWebUrl(replaceInUrl(settings.url, () => 'x')))
  )
    throw fieldRefusal('settings.url', 'crm.errors.buttonUrl')
  if (settings.action === 'automation' && !settings.automation_id)
    throw fieldRefusal('settings.automation_id', 'errors.required')
  if (settings.action !== 'set_values') return
  if (settings.assignments.length === 0) throw fieldRefusal('settings.assignments', 'crm.errors.chooseField')
  for (const [id, value] of Object.entries(assignedValues(sight, settings, now)))
    checkValue(sight.requireField(field.table_id, id), value, null, sight)
}

function rowOf(
  input: FieldInput,
  table: KnownTable,
  stored: FieldRow[],
  id: string,
  settings: FieldSettings,
): FieldRow {
  const before = stored.find((row) => row.id === id)
  const section_id = input.section_id ?? before?.section_id ?? present(table.sections.at(-1)).section_id
  if (!table.sections.some((section) => section.section_id === section_id))
    throw refusal('errors.changedMeanwhile')
  const next = (column: 'slot' | 'position'): number => Math.max(-1, ...stored.map((row) => row[column])) + 1
  const pastTypes: FieldType[] = before ? JSON.parse(before.past_types) : []
  return {
    id,
    table_id: table.id,
    slot: before?.slot ?? next('slot'),
    name: input.name,
    type: input.type,
    past_types: JSON.stringify(
      before && before.type !== input.type ? unique([...pastTypes, before.type]) : pastTypes,
    ),
    role: before?.role ?? null,
    section_id,
    position: before?.section_id === section_id ? before.position : next('position'),
    is_required: Number(input.is_required && isStored(input.type) && !before?.role),
    settings: JSON.stringify(settings),
    hidden_from: before?.hidden_from ?? '[]',
    is_removed: 0,
  }
}

/**
 * The row that saving a field would write, once it is sure that every field of the shop can still be worked out.
 * The schema of `earlier` is changed to have it.
 */
export async function draftField(
  db: Db,
  earlier: Sight,
  input: FieldInput,
  { newId, now }: { newId: string; now: number },
): Promise<{ row: FieldRow; field: KnownField; sight: Sight }> {
  const { schema } = earlier
  const table = earlier.requireTable(input.table_id, 'customize')
  const before = input.field_id ? earlier.requireField(table.id, input.field_id) : undefined
  const id = before?.id ?? newId
  if (!before && table.fields.length >= MAX_FIELDS)
    throw refusal('crm.errors.tooManyFields', { limit: MAX_FIELDS })
  refuseNameInUse(table, input.name, id)
  refuseUnfitType(earlier, before, input.type)

  const names = namesFor(earlier, table, id, input.name)
  const idOf = (name: string): string => names.get(codeKey(name)) ?? name
  const tree =
    input.type === FieldType.Formula
      ? inFormula(() => typedTree(input.settings.expression, names))
      : undefined
  const settings = {
    ...input.settings,
    options: await mergedOptions(db, earlier, input, before),
    expression: renameFields(input.settings.expression, idOf),
    url: replaceInUrl(input.settings.url, (name) => `{${idOf(name)}}`),
  }
  const stored = await db.selectFrom('crm_fields').selectAll().where('table_id', '=', table.id).execute()
  const row = rowOf(input, table, stored, id, settings)
  const field = knownField(row, schema.choicesOf)
  schema.fields.set(id, field)
  table.fields = [...table.fields.filter((other) => other.id !== id), field]

  const sight = earlier.anew()
  // The stored formula names fields by id, so only the typed one tells where its fault stands.
  refuseFlaws(sight, field, () =>
    inFormula(() => tree && typeOfFormula(tree, ({ name }) => present(schema.fields.get(idOf(name))))),
  )
  await refuseUnfitSettings(db, sight, field, now)
  return { row, field, sight }
}
