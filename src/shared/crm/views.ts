import { z } from 'zod'
import { text } from '../fields'
import { Conditions } from './conditions'
import { MAX_FIELDS } from './fields'

const FieldId = text(100)

export const RecordFilter = z.strictObject({
  search: text(200).default(''),
  conditions: Conditions.default([]),
  /** Whether a record must meet every condition, or one of them. */
  match: z.enum(['all', 'any']).default('all'),
  /** Only the records that the reader created. */
  is_mine: z.boolean().default(false),
  /** With none, the newest come first. */
  sort: z.strictObject({ field_id: FieldId, descending: z.boolean() }).nullable().default(null),
})
export type RecordFilter = z.output<typeof RecordFilter>

export const ViewDefinition = z.strictObject({
  kind: z.enum(['list', 'board']).default('list'),
  filter: RecordFilter.prefault({}),
  /** The list's columns and a card's lines. With none, every field. */
  field_ids: z.array(FieldId).max(MAX_FIELDS).default([]),
  /** The field whose choices are a board's columns. */
  group_by: FieldId.default(''),
})
export type ViewDefinition = z.output<typeof ViewDefinition>

export const WHOLE_TABLE: ViewDefinition = ViewDefinition.parse({})
