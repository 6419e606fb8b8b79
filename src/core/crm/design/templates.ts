import { type FieldSettings, FieldType, type Option } from '@shared/crm/fields'
import type { TableTemplate } from '@shared/crm/settings'
import type { LOCALES } from '@shared/locales'
import type { Translate } from '@shared/translator'

type Word = keyof (typeof LOCALES)['vi']['crm']['starters']

interface StarterField {
  name: string
  type: FieldType
  settings?: Partial<FieldSettings>
}

/** The fields that a new table starts with, beside its title and the time of creation. */
export function starterFields(template: TableTemplate, t: Translate): StarterField[] {
  const field = (word: Word, type: FieldType, settings?: Partial<FieldSettings>): StarterField => ({
    name: t(`crm.starters.${word}`),
    type,
    settings,
  })
  const status = (tones: Partial<Record<Word, Option['tone']>>): StarterField => {
    const options = Object.entries(tones).map(([id, tone]) => ({
      id,
      label: t(`crm.starters.${id as Word}`),
      tone,
      is_removed: false,
      was: [],
    }))
    return field('status', FieldType.Status, { options })
  }
  const customer = field('customer', FieldType.Association, { target: 'customers' })
  const order = field('order', FieldType.Association, { target: 'orders' })
  const note = field('note', FieldType.Paragraph)
  const templates: Record<TableTemplate, StarterField[]> = {
    blank: [],
    deals: [
      status({ new: 'accent', talking: 'moving', quoted: 'warn', won: 'good', lost: 'bad' }),
      customer,
      field('value', FieldType.Amount),
      field('nextCall', FieldType.DateTime),
      field('source', FieldType.Source),
      order,
      note,
    ],
    complaints: [
      status({ new: 'accent', handling: 'warn', done: 'good' }),
      customer,
      order,
      note,
      field('photos', FieldType.Media),
      field('satisfaction', FieldType.Rating),
    ],
    appointments: [
      status({ booked: 'accent', done: 'good', missed: 'bad' }),
      customer,
      field('time', FieldType.DateTime, { has_time: true }),
      note,
    ],
  }
  return templates[template]
}
