import { convertValue, enteredTexts } from '@shared/crm/convert'
import { FieldType, hasOwnOptions, isComputed, isStored, MAX_FIELDS } from '@shared/crm/fields'
import { valueText } from '@shared/crm/value-text'
import { type Failure, Refusal, refusal } from '@shared/failure'
import { z } from 'zod'
import type { CommandContext } from '../../engine/context'
import { command, query } from '../../engine/entries'
import { Id } from '../../engine/fields'
import { naturalId } from '../../engine/ids'
import { saveRows } from '../../engine/rows'
import type { Db } from '../../tables'
import { SCHEMA_READS } from '../listing/queries'
import { Reading } from '../reading/reading'
import { chosenRecords } from '../reading/record-sets'
import type { KnownField } from '../schema'
import { readSight, type Sight } from '../sight'
import { draftField, FieldInput, refuseFlaws, refuseNameInUse } from './field-draft'
import { enteredValues, optionsFor } from './options'

const SAMPLES = 3

export async function writeField(
  tx: Db,
  input: FieldInput,
  context: CommandContext,
): Promise<{ id: string }> {
  const making = { newId: context.newId('field'), now: context.now }
  const { row } = await draftField(tx, await readSight(tx, context), input, making)
  await saveRows(tx, 'crm_fields', [row])
  return { id: row.id }
}

const saveField = command({
  name: 'crm.saveField',
  kind: 'online',
  needs: 'staff',
  input: FieldInput,
  run: writeField,
})

/** Its values stay in the records, and come back with it. */
const removeField = command({
  name: 'crm.removeField',
  kind: 'online',
  needs: 'staff',
  input: z.strictObject({ table_id: Id, field_id: Id }),
  async run(tx, { table_id, field_id }, context) {
    const sight = await readSight(tx, context)
    sight.requireTable(table_id, 'customize')
    const field = sight.requireField(table_id, field_id)
    if (field.role) throw refusal('crm.errors.fixedField')
    field.is_removed = true
    refuseFlaws(sight)
    await tx.updateTable('crm_fields').set({ is_removed: 1 }).where('id', '=', field_id).execute()
    return { id: field_id }
  },
})

const restoreField = command({
  name: 'crm.restoreField',
  kind: 'online',
  needs: 'staff',
  input: z.strictObject({ table_id: Id, field_id: Id }),
  async run(tx, { table_id, field_id }, context) {
    const sight = await readSight(tx, context)
    const table = sight.requireTable(table_id, 'customize')
    const field = sight.schema.fields.get(field_id)
    if (field?.table_id !== table_id || sight.isHidden(field)) throw refusal('crm.errors.noField')
    if (table.fields.length >= MAX_FIELDS) throw refusal('crm.errors.tooManyFields', { limit: MAX_FIELDS })
    refuseNameInUse(table, field.name, field_id)
    field.is_removed = false
    refuseFlaws(sight, field, () => {
      throw refusal('crm.errors.restoreOthers')
    })
    await tx.updateTable('crm_fields').set({ is_removed: 0 }).where('id', '=', field_id).execute()
    return { id: field_id }
  },
})

interface Sample {
  title: string
  value: string
}

async function samplesOf(reading: Reading, field: KnownField): Promise<Sample[]> {
  const { db, sight } = reading
  const whole = await reading.whole(field.table_id)
  const set = await chosenRecords(
    db,
    sight,
    field.table_id,
    whole.rows.slice(-SAMPLES).map(await whole.ids()),
  )
  const [titleOf, valueAt] = [
    await reading.column(set, reading.titleOf(set.tableId)),
    await reading.column(set, field),
  ]
  return set.rows.map((row) => ({
    title: String(titleOf(row)),
    value: valueText(field, valueAt(row), sight.schema.translator),
  }))
}

/** What saving a field would be refused for, or else what it would show for a few records. */
const checkField = query({
  name: 'crm.checkField',
  needs: 'staff',
  reads: SCHEMA_READS,
  input: FieldInput,
  async run(db, input, context): Promise<{ failure: Failure } | { shows: FieldType; samples: Sample[] }> {
    const earlier = await readSight(db, context)
    earlier.requireTable(input.table_id, 'customize')
    try {
      const { field, sight } = await draftField(db, earlier, input, {
        newId: naturalId('new field'),
        now: context.now,
      })
      const reading = new Reading(db, sight, context.now, { hasColumns: true })
      return { shows: field.shows, samples: isComputed(field.type) ? await samplesOf(reading, field) : [] }
    } catch (error) {
      if (error instanceof Refusal) return { failure: error.failure }
      throw error
    }
  },
})

async function outcomeOfRetyping(
  db: Db,
  sight: Sight,
  before: KnownField,
  type: FieldType,
): Promise<{ total: number; kept_count: number; examples: string[] }> {
  const { schema } = sight
  const values = await enteredValues(db, sight, before)
  const known = before.settings.options
  const options = hasOwnOptions(type) ? optionsFor(values, before, type, known, sight) : known
  const settings = { ...before.settings, options }
  const after = { ...before, type, shows: type, settings, choices: schema.choicesOf(type, { settings }) }
  const kept = values.filter(
    (entered) => !isStored(type) || convertValue(entered, after, schema) === undefined,
  )
  const examples = kept.slice(0, SAMPLES).map((entered) => enteredTexts(entered, before, schema).join('; '))
  return { total: values.length, kept_count: kept.length, examples: examples.filter(Boolean) }
}

/** How many of a field's values another type could not show, and would only keep. */
const previewType = query({
  name: 'crm.previewType',
  needs: 'staff',
  reads: [],
  lane: 'reports',
  input: z.strictObject({ table_id: Id, field_id: Id, type: z.enum(FieldType) }),
  async run(db, { table_id, field_id, type }, context) {
    const sight = await readSight(db, context)
    sight.requireTable(table_id, 'customize')
    return outcomeOfRetyping(db, sight, sight.requireField(table_id, field_id), type)
  },
})

export const fieldEntries = [saveField, removeField, restoreField, checkField, previewType]
