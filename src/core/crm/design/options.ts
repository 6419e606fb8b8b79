import { unique } from '@shared/collections'
import { choiceNamed, type Entered, enteredTexts, splitList } from '@shared/crm/convert'
import {
  type FieldSettings,
  type FieldType,
  hasOwnOptions,
  isManyChoices,
  MAX_OPTIONS,
  type Option,
} from '@shared/crm/fields'
import { fieldRefusal } from '@shared/failure'
import { codeKey } from '@shared/text'
import { naturalId } from '../../engine/ids'
import type { Db } from '../../tables'
import { enteredIn } from '../cells'
import type { KnownField } from '../schema'
import type { Sight } from '../sight'

const LONGEST_LABEL = 100
const EARLIER_LABELS_KEPT = 50

/** What a field holds in the records that the user sees. */
export async function enteredValues(db: Db, sight: Sight, field: KnownField): Promise<Entered[]> {
  const rows = await db
    .selectFrom('crm_records')
    .select(['table_id', 'created_by', 'sharing', 'cells'])
    .where('table_id', '=', field.table_id)
    .where('cells', 'like', `%"${field.slot}":[%`)
    .execute()
  return rows
    .filter((row) => sight.seesRecord(row))
    .flatMap((row) => enteredIn({ cells: JSON.parse(row.cells) }, field, sight.schema) ?? [])
}

/** A field that becomes a choice gets an option for each of its values, the commonest first. */
export function optionsFor(
  values: Entered[],
  field: KnownField,
  type: FieldType,
  known: Option[],
  { schema }: Sight,
): Option[] {
  const counts = new Map<string, number>()
  for (const entered of values.filter((one) => !hasOwnOptions(one.type))) {
    const texts = enteredTexts(entered, field, schema)
    const isList = isManyChoices(type) && typeof entered.value === 'string'
    for (const label of isList ? texts.flatMap(splitList) : texts)
      counts.set(label, (counts.get(label) ?? 0) + 1)
  }
  const options = [...known]
  for (const [label] of [...counts].sort(
    ([one, many], [other, more]) => more - many || (one < other ? -1 : 1),
  )) {
    if (options.length >= MAX_OPTIONS) break
    const isKnown = codeKey(choiceNamed(options, label)?.label ?? '') === codeKey(label)
    if (isKnown || label.length > LONGEST_LABEL || label.includes('\n')) continue
    const id = naturalId('crm option', field.id, label)
    if (!options.some((option) => option.id === id))
      options.push({ id, label, tone: 'plain', is_removed: false, was: [] })
  }
  return options
}

/** An option that is left out is only retired, since records may hold it. */
export async function mergedOptions(
  db: Db,
  sight: Sight,
  { type, settings }: { type: FieldType; settings: FieldSettings },
  before: KnownField | undefined,
): Promise<Option[]> {
  const earlier = before?.settings.options ?? []
  const given = settings.options.map((option): Option => {
    const old = earlier.find(({ id }) => id === option.id)
    const isRenamed = old && old.label !== option.label && before?.past_types.length
    const was = unique([...(old?.was ?? []), ...(isRenamed ? [old.label] : [])])
    return { ...option, was: was.slice(0, EARLIER_LABELS_KEPT) }
  })
  const offered = given.filter((option) => !option.is_removed)
  const isRepeated =
    unique(given.map(({ id }) => id)).length < given.length ||
    unique(offered.map(({ label }) => codeKey(label))).length < offered.length
  if (isRepeated) throw fieldRefusal('settings.options', 'crm.errors.sameOption')
  if (offered.length > MAX_OPTIONS)
    throw fieldRefusal('settings.options', 'errors.atMost', { limit: MAX_OPTIONS })
  const retired = earlier.filter(({ id }) => !given.some((option) => option.id === id))
  const options = [...given, ...retired.map((option) => ({ ...option, is_removed: true }))]
  if (!before || hasOwnOptions(before.type) || !hasOwnOptions(type)) return options
  return optionsFor(await enteredValues(db, sight, before), before, type, options, sight)
}
