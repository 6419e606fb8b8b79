import { areaNeeds, findArea } from '@shared/log-areas'
import { Can, may } from '@shared/permissions'
import { FIELDS, type FieldType, isFieldName } from './fields'
import { RECORD_COMMAND } from './record'
import type { Cells } from './tables'
import type { Told } from './telling'
import type { ToldField } from './topics/topic'
import type { Wording } from './wording'

const MOST_FIELDS = 200
/** In other areas these members mean other things. */
const OF_ORDERS_ALONE = ['status', 'to']
const COST_KEY = /cost|capital|profit|margin|import(ed)?_?price|gia_?(von|nhap)/i

function leaves(value: unknown, path: string[]): [string[], unknown][] {
  if (typeof value !== 'object' || value === null) return [[path, value]]
  return Object.entries(value).flatMap(([key, inner]) =>
    leaves(inner, [...path, Array.isArray(value) ? String(Number(key) + 1) : key]),
  )
}

/** Another program's data has no labels but its own keys. */
function outsideFields({ type, data }: Cells, wording: Wording): ToldField[] {
  const { t } = wording.translator
  const said = (path: string[], value: unknown): string => {
    if (COST_KEY.test(path.join()) && !may(wording.context.actor, Can.ViewCost)) return t('systemLog.hidden')
    if (typeof value !== 'boolean') return wording.text(value ?? '')
    return t(value ? 'orders.values.yes' : 'orders.values.no')
  }
  const members = leaves(data ?? {}, []).map(([path, value]) => ({
    label: wording.text(path.join(' › ').replaceAll('_', ' ')) || t('systemLog.content'),
    before: '',
    after: said(path, value),
  }))
  return [
    { label: t('logFields.type'), before: '', after: wording.text(type) },
    ...members.slice(0, MOST_FIELDS),
  ]
}

async function knownFields(command: string, input: Cells, wording: Wording): Promise<ToldField[]> {
  const { actor } = wording.context
  const { t } = wording.translator
  const area = findArea(command) ?? 'system'
  // An input cannot be told apart by warehouse or supplier, and outside sales any amount in it may be a cost.
  const isOfSales = area === 'orders' || area === 'counter'
  const isLimited = actor.warehouses || actor.department?.supplier_ids.length
  if (isLimited || !may(actor, areaNeeds(area))) return []
  const seesAmounts = isOfSales || may(actor, Can.ViewCost)
  const fields: ToldField[] = []
  for (const [name, value] of Object.entries(input)) {
    if (!isFieldName(name) || (OF_ORDERS_ALONE.includes(name) && !command.startsWith('orders.'))) continue
    const type: FieldType = FIELDS[name]
    if (!seesAmounts && (type === 'money' || type === 'nested')) continue
    const after = await wording.value(type, value, input)
    if (after && after !== t('common.deleted'))
      fields.push({ label: t(`logFields.${name}`), before: '', after })
  }
  return fields
}

/** What was entered, for a command that has no before and after: it changed no listed table, or ran in an earlier release. */
export async function tellInput(command: string, input: Cells, wording: Wording): Promise<Told[]> {
  const fields =
    command === RECORD_COMMAND ? outsideFields(input, wording) : await knownFields(command, input, wording)
  return fields.length === 0 ? [] : [{ record: null, part: '', effect: 'entered', fields }]
}
