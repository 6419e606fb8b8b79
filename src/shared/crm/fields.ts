import { z } from 'zod'
import type { AddressFields } from '../address'
import { text } from '../fields'
import { Conditions, type ValueKind } from './conditions'

export const FieldType = {
  Association: 1,
  Phone: 2,
  Amount: 3,
  Number: 4,
  Line: 5,
  Paragraph: 6,
  DateTime: 7,
  Boolean: 8,
  OneOption: 9,
  ManyOptions: 10,
  Email: 11,
  Url: 12,
  Summary: 13,
  Address: 14,
  Tags: 15,
  Formula: 16,
  ManyValues: 17,
  Media: 18,
  Rating: 19,
  Button: 20,
  Progress: 21,
  Source: 22,
  Status: 23,
  Lookup: 24,
} as const
export type FieldType = (typeof FieldType)[keyof typeof FieldType]

/** Each type's exchanged key, and the kind of its values. A computed one takes the kind of what it shows. */
export const FIELD_TYPES = {
  1: { key: 'association', kind: 'link' },
  2: { key: 'phone', kind: 'text' },
  3: { key: 'amount', kind: 'number' },
  4: { key: 'number', kind: 'number' },
  5: { key: 'single_line_text', kind: 'text' },
  6: { key: 'multiline_text', kind: 'text' },
  7: { key: 'date_time', kind: 'date' },
  8: { key: 'boolean', kind: 'boolean' },
  9: { key: 'select_one_option', kind: 'choice' },
  10: { key: 'select_multiple_option', kind: 'choice' },
  11: { key: 'email', kind: 'text' },
  12: { key: 'url', kind: 'text' },
  13: { key: 'summary', kind: 'none' },
  14: { key: 'select_full_address', kind: 'text' },
  15: { key: 'select_sampan_tag', kind: 'choice' },
  16: { key: 'formulas', kind: 'none' },
  17: { key: 'enter_multiple_value', kind: 'text' },
  18: { key: 'media', kind: 'text' },
  19: { key: 'rating', kind: 'number' },
  20: { key: 'button', kind: 'none' },
  21: { key: 'progress', kind: 'number' },
  22: { key: 'source', kind: 'choice' },
  23: { key: 'status', kind: 'choice' },
  24: { key: 'lookup', kind: 'none' },
} as const satisfies Record<FieldType, { key: string; kind: ValueKind }>

export const MAX_FIELDS = 100
export const MAX_OPTIONS = 200
export const MAX_LIST_ITEMS = 200
export const MAX_NUMBER = 1_000_000_000_000
export const MAX_FILE_BYTES = 3_000_000
export const MAX_EXPRESSION_LENGTH = 2000
export const ROWS_PER_IMPORT_STEP = 200
/** Stands among fields' ids for the column of a file that holds each record's own id. */
export const RECORD_ID_COLUMN = 'id'

export const RATING_ICONS = ['star_filled', 'star_outline', 'heart_filled'] as const
export const TONES = ['plain', 'accent', 'moving', 'good', 'warn', 'bad'] as const
export const AGGREGATES = ['count', 'sum', 'average', 'min', 'max'] as const
export const BUTTON_ACTIONS = ['set_values', 'open_url', 'automation'] as const
export type Aggregate = (typeof AGGREGATES)[number]

/** What an association may point at beside a table of the shop's own. */
export const BUILT_IN_TABLES = ['customers', 'orders'] as const
export type BuiltInTable = (typeof BUILT_IN_TABLES)[number]

export function isBuiltIn(tableId: string): tableId is BuiltInTable {
  return tableId === 'customers' || tableId === 'orders'
}

const Key = text(100)

const Option = z.strictObject({
  id: Key.min(1),
  label: text(100).min(1),
  tone: z.enum(TONES).default('plain'),
  /** It is no longer offered. Records that have it keep it. */
  is_removed: z.boolean().default(false),
  /** Its earlier labels, by which text from before a change of type still finds it. */
  was: z.array(text(100)).max(50).default([]),
})
export type Option = z.output<typeof Option>
export type Choice = Omit<Option, 'was'> & { was?: string[] }

/** The settings of every type side by side, so that a field which changes its type and back has lost none. */
export const FieldSettings = z.strictObject({
  options: z.array(Option).max(1000).default([]),
  /** An association's table, or `customers` or `orders`. */
  target: Key.default(''),
  is_multiple: z.boolean().default(false),
  /** The association that a lookup or a summary follows: one of its own table, or another's that points at it. */
  via: Key.default(''),
  /** For an association from a table to itself: it is followed from the linked records to this one. */
  is_backward: z.boolean().default(false),
  /** The field that it reads in the linked records. */
  source: Key.default(''),
  aggregate: z.enum(AGGREGATES).default('count'),
  /** The linked records that a summary counts. */
  conditions: Conditions.default([]),
  /** Fields stand in braces: by name as it is typed, by id as it is stored. */
  expression: text(MAX_EXPRESSION_LENGTH).default(''),
  /** A formula's number is money. */
  is_amount: z.boolean().default(false),
  has_time: z.boolean().default(false),
  icon: z.enum(RATING_ICONS).default('star_filled'),
  max: z.int().min(1).max(10).default(5),
  action: z.enum(BUTTON_ACTIONS).default('set_values'),
  /** Fields stand in braces, as in a formula. */
  url: text(2000).default(''),
  /** What a button writes. For a date it is the number of days from the press. */
  assignments: z
    .array(
      z.strictObject({
        field_id: Key,
        value: z.union([z.null(), z.boolean(), z.number(), text(5000), z.array(text(250)).max(50)]),
      }),
    )
    .max(20)
    .default([]),
  automation_id: Key.default(''),
})
export type FieldSettings = z.output<typeof FieldSettings>

/** Every table has a title and the time at which a record was created. Both are columns of the record's row. */
export type FieldRole = 'title' | 'created_on'

export interface Field {
  id: string
  table_id: string
  name: string
  type: FieldType
  /** The type whose values it has. For all but computed fields it is its own. */
  shows: FieldType
  role: FieldRole | null
  section_id: string
  is_required: boolean
  has_time: boolean
  /** What the ids in its values stand for. */
  choices: Choice[]
  settings: FieldSettings
}

export interface Section {
  section_id: string
  name: string
}

export interface Attachment {
  id: string
  name: string
  size: number
}

export interface Linked {
  id: string
  name: string
}

/**
 * An amount is in the smallest unit, a time in UTC milliseconds, a choice its id. An association is a list of ids,
 * which a result gives with their names.
 */
export type Value = null | string | number | boolean | string[] | AddressFields | Attachment[] | Linked[]

export function kindOf({ shows }: Pick<Field, 'shows'>): ValueKind {
  return FIELD_TYPES[shows].kind
}

export function isComputed(type: FieldType): boolean {
  return type === FieldType.Formula || type === FieldType.Summary || type === FieldType.Lookup
}

export function isStored(type: FieldType): boolean {
  return !isComputed(type) && type !== FieldType.Button
}

export function isImportable(type: FieldType): boolean {
  return isStored(type) && type !== FieldType.Media
}

export function hasOwnOptions(type: FieldType): boolean {
  return type === FieldType.OneOption || type === FieldType.ManyOptions || type === FieldType.Status
}

export function isManyChoices(type: FieldType): boolean {
  return type === FieldType.ManyOptions || type === FieldType.Tags
}

/** A board has a column for each of such a field's choices. */
export function isOneChoice(type: FieldType): boolean {
  return FIELD_TYPES[type].kind === 'choice' && !isManyChoices(type)
}

export function isEmptyValue(value: Value | undefined): boolean {
  if (value === null || value === undefined || value === '') return true
  if (Array.isArray(value)) return value.length === 0
  return typeof value === 'object' && value.full_address === ''
}
