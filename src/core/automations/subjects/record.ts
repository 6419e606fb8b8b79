import type { Choices } from '@shared/automations/choices'
import type { Field, FieldKind, Value } from '@shared/automations/conditions'
import type { Trigger } from '@shared/automations/rule'
import { byId, present } from '@shared/collections'
import { type Value as Cell, FieldType, isBuiltIn, isManyChoices, isStored, kindOf } from '@shared/crm/fields'
import { businessDate } from '@shared/dates'
import { readCrmRecords } from '../../crm/for-automations'
import { type KnownField, readSchema } from '../../crm/schema'
import { forKeys } from '../../engine/rows'
import type { Shop } from '../../shop/tables'
import { findActor } from '../../staff/store'
import type { Db } from '../../tables'
import { named, type SubjectSource } from './subject'

/** A link needs a record to point at, and media a file. */
const BY_HAND_ONLY: readonly FieldType[] = [FieldType.Association, FieldType.Media]

function tableOf(trigger: Trigger): string {
  return ('table_id' in trigger && trigger.table_id) || ''
}

async function recordFields(db: Db, shop: Shop, trigger: Trigger): Promise<KnownField[]> {
  const table = (await readSchema(db, shop)).tables.get(tableOf(trigger))
  return table?.is_removed === false
    ? table.fields.filter((field) => field.type !== FieldType.Button && !field.is_broken)
    : []
}

function kindOfField(field: KnownField): FieldKind {
  const kind = kindOf(field)
  if (kind === 'number') return field.shows === FieldType.Amount ? 'money' : 'number'
  if (kind === 'choice') return isManyChoices(field.shows) ? 'list' : 'choice'
  if (kind === 'date') return 'day'
  return kind === 'boolean' ? 'flag' : 'text'
}

function toField(field: KnownField): Field {
  const { id, name, choices } = field
  const options = choices.map((choice) => ({ value: choice.id, label: choice.label }))
  return {
    key: id,
    label: name,
    placeholder: name,
    kind: kindOfField(field),
    ...(kindOf(field) === 'choice' && { options }),
  }
}

function comparable(field: KnownField, cell: Cell | undefined, written: string, { timezone }: Shop): Value {
  const kind = kindOfField(field)
  if (kind === 'text') return written
  if (kind === 'day') return typeof cell === 'number' ? businessDate(cell, timezone) : null
  return (cell ?? null) as Value
}

export const recordSource: SubjectSource = {
  fields: async (db, { shop, trigger }) => (await recordFields(db, shop, trigger)).map(toField),

  /** As the owner, so that what a rule sees does not depend on whose change set it off. */
  async read(db, ids, { shop, now, trigger }) {
    const actor = present(await findActor(db, undefined))
    const records = await readCrmRecords(db, { shop, now, actor }, tableOf(trigger), ids)
    const fields = await recordFields(db, shop, trigger)
    const customers = byId(
      await forKeys(
        records.flatMap((record) => record.customer_id ?? []),
        (some) => db.selectFrom('customers').select(['id', 'phone', 'email']).where('id', 'in', some),
      ),
    )
    return records.map(({ id, title, order_id, customer_id, values, texts }) => {
      const textOf = (field: KnownField): string => texts[field.name] ?? ''
      const first = (type: FieldType): string | undefined =>
        fields
          .filter((field) => field.shows === type)
          .map(textOf)
          .find(Boolean)
      const customer = customers.get(customer_id ?? '')
      return {
        id,
        label: title,
        order_id: order_id ?? undefined,
        customer_id,
        phone: first(FieldType.Phone) ?? customer?.phone ?? '',
        email: first(FieldType.Email) ?? customer?.email,
        values: Object.fromEntries(
          fields.map((field) => [field.id, comparable(field, values[field.id], textOf(field), shop)]),
        ),
        texts: Object.fromEntries(fields.map((field) => [field.id, textOf(field)])),
      }
    })
  },

  async samples(db, { trigger }, search, limit) {
    const records = db.selectFrom('crm_records').select('id').where('table_id', '=', tableOf(trigger))
    const found = search ? records.where('title', '=', search) : records.orderBy('id', 'desc')
    return (await found.limit(limit).execute()).map(({ id }) => id)
  },
}

export async function recordChoices(
  db: Db,
  shop: Shop,
  trigger: Trigger,
): Promise<Pick<Choices, 'tables' | 'watchable' | 'writable' | 'assignable'>> {
  const tables = [...(await readSchema(db, shop)).tables.values()].filter(
    ({ id, is_removed }) => !isBuiltIn(id) && !is_removed,
  )
  const stored = (await recordFields(db, shop, trigger)).filter((field) => isStored(field.type))
  const idsOf = (fields: KnownField[]): string[] => fields.map(({ id }) => id)
  return {
    tables: named(tables),
    watchable: idsOf(stored),
    writable: idsOf(
      stored.filter((field) => !BY_HAND_ONLY.includes(field.type) && field.role !== 'created_on'),
    ),
    assignable: idsOf(stored.filter((field) => field.type === FieldType.Line && field.role === null)),
  }
}
