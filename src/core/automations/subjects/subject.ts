import type { Field, FieldKind, Option, Values } from '@shared/automations/conditions'
import type { Trigger } from '@shared/automations/rule'
import type { MessageKey } from '@shared/locales'
import type { Translator } from '@shared/translator'
import type { Shop } from '../../shop/tables'
import type { Db } from '../../tables'

/** The order, customer, variation, record or day that a run is about. */
export interface Subject {
  id: string
  label: string
  values: Values
  /** By field: how a message writes it, where that says more than its value. */
  texts?: Record<string, string>
  order_id?: string
  customer_id?: string | null
  assignee_id?: string | null
  phone?: string
  email?: string
}

export interface Reading {
  shop: Shop
  now: number
  trigger: Trigger
  /** Whether any of these values will be looked at. Costly ones are otherwise left out. */
  wants(...keys: string[]): boolean
  /** History and orders that were merged away fire no rule, but their buyers can be written to by hand. */
  takesPast?: boolean
}

export interface Describing {
  shop: Shop
  trigger: Trigger
  translator: Translator
}

export interface SubjectSource {
  fields(db: Db, describing: Describing): Promise<Field[]>
  /** Leaves out those that are gone, and those that fire nothing. */
  read(db: Db, ids: readonly string[], reading: Reading): Promise<Subject[]>
  /** For a dry run: the newest ones, or those that a number, phone or code names. */
  samples(db: Db, reading: Reading, search: string, limit: number): Promise<string[]>
}

type FieldKey<Key = MessageKey> = Key extends `automations.fields.${infer Name}` ? Name : never

/** Fields by their keys, each with its kind and, for a choice, its options. */
export function fieldsOf(
  { t }: Translator,
  kinds: { [Key in FieldKey]?: FieldKind | readonly [FieldKind, Option[]] },
): Field[] {
  return Object.entries(kinds).map(([key, described]) => {
    const label = t(`automations.fields.${key as FieldKey}`)
    if (typeof described === 'string') return { key, label, kind: described }
    return { key, label, kind: described[0], options: described[1] }
  })
}

export function named(rows: readonly { id: string | number; name: string }[]): Option[] {
  return rows.map(({ id, name }) => ({ value: String(id), label: name }))
}

export function joined(...parts: (string | null | undefined)[]): string {
  return parts.filter(Boolean).join(' · ')
}
