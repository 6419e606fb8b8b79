import type { MessageKey } from '@shared/locales'
import { may } from '@shared/permissions'
import type { TableName } from '../tables'
import { typeOf } from './changes'
import { type FieldName, isFieldName } from './fields'
import type { Cells, Change } from './tables'
import { topicOf } from './topics'
import type { ToldField, Topic } from './topics/topic'
import type { Wording } from './wording'

/** A record, as the log is filtered by it. */
export interface LoggedRecord {
  id: string
  table: TableName
  /** Its kind and its name. */
  label: string
}

/** What happened to one row, in words. */
export interface Told {
  record: LoggedRecord | null
  /** Which part of the record it is, such as a line of an order. */
  part: string
  effect: 'made' | 'changed' | 'removed' | 'entered'
  fields: ToldField[]
}

/** The names of these say by themselves what kind of record they are. */
const SELF_EXPLAINING: readonly TableName[] = ['goods_documents', 'transactions']

const GUARDED: readonly TableName[] = ['orders', 'returns', 'warranties', 'goods_documents', 'suppliers']

export function recordLabel(table: TableName, name: string, { translator }: Wording): string {
  if (name && SELF_EXPLAINING.includes(table)) return name
  return [translator.t(`logRecords.${table}` as MessageKey), name].filter(Boolean).join(' · ')
}

function cellsOf({ id, same, before, after }: Change): Cells {
  return { id, ...before, ...same, ...after }
}

/** A reader sees in the log no more than on the record's own screen. */
export async function isVisible(change: Change, wording: Wording): Promise<boolean> {
  const { actor } = wording.context
  const topic = topicOf(change.table)
  if (!topic || !may(actor, topic.needs ?? 'member')) return false
  if (actor.is_admin) return true
  if (topic.isSeen) return topic.isSeen(change, wording)
  if (topic.isVisible?.(cellsOf(change), actor) === false) return false
  const [table, id] = topic.owner ? [topic.owner[1], change.of ?? ''] : [topic.table, change.id]
  if (!GUARDED.includes(table)) return true
  // Queries do not find the rows of a warehouse or a supplier that their user is barred from.
  const record = await wording.row(table, id)
  if (record) return topicOf(table)?.isVisible?.(record, actor) ?? true
  return !actor.warehouses && !actor.department?.supplier_ids.length
}

async function toldField(
  topic: Topic,
  field: FieldName,
  change: Change,
  wording: Wording,
): Promise<ToldField> {
  const { t } = wording.translator
  const type = typeOf(topic, field)
  const label = t(`logFields.${field}`)
  if (type === 'opaque') return { label, before: '', after: change.before ? t('systemLog.wasChanged') : '' }
  const said = (row?: Cells): Promise<string> => wording.value(type, row?.[field], cellsOf(change))
  const [before, after] = [await said(change.before), await said(change.after)]
  const isList = typeof type === 'object' && 'json' in type && typeof type.json === 'object'
  if (!isList || !change.before?.[field] || !change.after?.[field]) return { label, before, after }
  // Of a long list, such as permissions, only what left and what came is worth reading.
  const [was, is] = [change.before, change.after].map((row): unknown[] => JSON.parse(String(row[field])))
  const only = (these: unknown[] = [], others: unknown[] = []): Promise<string> =>
    wording.value(
      type,
      these.filter((item) => !others.includes(item)),
    )
  return {
    label: t('systemLog.leftAndCame', { label }),
    before: await only(was, is),
    after: await only(is, was),
  }
}

export async function tell(stored: Change, wording: Wording): Promise<Told | undefined> {
  const topic = topicOf(stored.table)
  if (!topic) return undefined
  const change = { ...stored, ...topic.restate?.(stored) }
  const present = Object.keys({ ...change.before, ...change.after }).filter(isFieldName)
  const named = topic.restate ? present : topic.fields.filter((field) => present.includes(field))
  const fields: ToldField[] = []
  for (const field of named) {
    const told = await toldField(topic, field, change, wording)
    if (told.before !== told.after) fields.push(told)
  }
  const more = (await topic.tellMore?.(change, wording)) ?? []
  fields.push(...more.filter((told) => told.before !== told.after))
  if (change.before && change.after && fields.length === 0) return undefined
  const own = recordLabel(topic.table, await wording.title(topic, cellsOf(stored)), wording)
  const effect = (!change.before && 'made') || (change.after ? 'changed' : 'removed')
  if (!topic.owner)
    return { record: { id: change.id, table: topic.table, label: own }, part: '', effect, fields }
  const [table, id] = [topic.owner[1], change.of ?? '']
  const name = await wording.name(table, id)
  const record = name ? { id, table, label: recordLabel(table, name, wording) } : null
  return { record, part: own, effect, fields }
}
