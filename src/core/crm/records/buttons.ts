import { isWebUrl } from '@shared/contact'
import { type FieldSettings, FieldType } from '@shared/crm/fields'
import { Calendar } from '@shared/crm/formula/calendar'
import { withCrmIds } from '@shared/crm/links'
import { valueText } from '@shared/crm/value-text'
import { refusal } from '@shared/failure'
import { z } from 'zod'
import { command, query } from '../../engine/entries'
import { Id } from '../../engine/fields'
import { replaceInUrl } from '../dependencies'
import { openReading } from '../reading/reading'
import { setOfRecords } from '../reading/record-sets'
import { readSight, type Sight } from '../sight'
import type { GivenValues } from './check-value'
import { draftChange, requireRecord, requireRight } from './draft'
import { writeDrafts } from './store'

const OnRecord = z.strictObject({ record_id: Id, field_id: Id })

/** What a button writes when it is pressed now. */
export function assignedValues({ schema }: Sight, { assignments }: FieldSettings, now: number): GivenValues {
  const calendar = new Calendar(schema.shop.timezone)
  const values = assignments.map(({ field_id, value }) => {
    const field = schema.fields.get(field_id)
    if (field?.type !== FieldType.DateTime || typeof value !== 'number') return [field_id, value]
    return [field_id, calendar.addDays(field.has_time ? now : calendar.startOfDay(now), value)]
  })
  return Object.fromEntries(values)
}

const press = command({
  name: 'crm.press',
  kind: 'request',
  needs: 'staff',
  input: OnRecord,
  async run(tx, { record_id, field_id }, context) {
    const { now } = context
    const sight = await readSight(tx, context)
    const record = await requireRecord(tx, sight, record_id)
    const { type, settings } = sight.requireField(record.table_id, field_id)
    if (type !== FieldType.Button || settings.action === 'open_url') throw refusal('crm.errors.noField')
    requireRight(sight, record, 'modify')
    if (settings.action === 'automation') {
      const rule = await tx
        .selectFrom('automations')
        .select('is_on')
        .where('id', '=', settings.automation_id)
        .executeTakeFirst()
      if (!rule?.is_on) throw refusal('crm.errors.automationOff')
      context.emit({
        type: 'crm.pressed',
        automation_id: settings.automation_id,
        table_id: record.table_id,
        record_id,
      })
    } else {
      const values = assignedValues(sight, settings, now)
      await writeDrafts(tx, context, [await draftChange(tx, { sight, now }, record, values)])
    }
    return { id: record_id }
  },
})

/** The web address that a button or a link field of a record leads to. */
const address = query({
  name: 'crm.address',
  needs: 'staff',
  reads: [],
  input: OnRecord,
  async run(db, { record_id, field_id }, context) {
    const reading = await openReading(db, context)
    const { sight } = reading
    const record = await requireRecord(db, sight, record_id)
    const field = sight.requireField(record.table_id, field_id)
    const set = setOfRecords(sight, record.table_id, [record])
    const texts = new Map<string, string>()
    for (const one of [field, ...field.reads.filter(() => field.type === FieldType.Button)])
      texts.set(one.id, valueText(one, (await reading.column(set, one))(0), sight.schema.translator))
    const filled = replaceInUrl(field.settings.url, (id) =>
      encodeURIComponent((texts.get(id) ?? '').toWellFormed()),
    )
    const isButton = field.type === FieldType.Button && field.settings.action === 'open_url'
    const url = isButton ? withCrmIds(filled, record.table_id, record.id) : (texts.get(field.id) ?? '')
    if (!isWebUrl(url)) throw refusal('crm.errors.notUrl', { field: field.name })
    return { url }
  },
})

export const buttonEntries = [press, address]
