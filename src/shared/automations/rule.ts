import { z } from 'zod'
import { Count, Id, text } from '../fields'
import { kindsAbout } from '../printing'
import { OPERATORS } from './conditions'

/** Rules act with every right, and their log is confidential. */
export const MANAGES = { allOf: ['admin', 'confidential'] } as const

const MOST_CHOICES = 100
export const MOST_CONDITIONS = 20
export const MOST_ACTIONS = 10
export const LONGEST_DELAY_MINUTES = 90 * 24 * 60

/** In a print action: the computer on which the change was made. */
export const ORIGIN_STATION = 'origin'

// The shapes admit a rule that is half filled in, so that `ruleProblems` can say what each part still lacks.
const Ids = z.array(text(100)).max(MOST_CHOICES).default([])
const Chosen = Id.nullable().default(null)
const Words = text(2000).default('')
const Value = z.union([text(500), z.number(), z.array(text(100)).max(MOST_CHOICES)]).nullable()

const level = {
  threshold: Count.nullable().default(0),
  /** Null for all warehouses together. */
  warehouse_id: Chosen,
}

/** Rules store these shapes, so they may only grow. */
export const Trigger = z.discriminatedUnion('type', [
  z.strictObject({ type: z.literal('order_created') }),
  /** No statuses means any. */
  z.strictObject({ type: z.literal('order_status'), statuses: z.array(z.int()).max(30).default([]) }),
  z.strictObject({ type: z.literal('order_edited') }),
  z.strictObject({ type: z.literal('order_paid') }),
  /** No states means any. */
  z.strictObject({ type: z.literal('order_shipment'), states: Ids }),
  z.strictObject({ type: z.literal('customer_created') }),
  z.strictObject({ type: z.literal('customer_edited') }),
  z.strictObject({ type: z.literal('customer_level') }),
  z.strictObject({ type: z.literal('stock_low'), ...level }),
  z.strictObject({ type: z.literal('stock_back'), ...level }),
  z.strictObject({ type: z.literal('record_created'), table_id: Chosen }),
  /** No fields means any. */
  z.strictObject({ type: z.literal('record_edited'), table_id: Chosen, field_ids: Ids }),
  z.strictObject({ type: z.literal('record_button'), table_id: Chosen }),
  z.strictObject({
    type: z.literal('time'),
    time: text(10).default('21:00'),
    /** From 0 for Sunday. */
    weekdays: z.array(z.int().min(0).max(6)).max(7).default([0, 1, 2, 3, 4, 5, 6]),
    /** The day whose figures the conditions and messages get. */
    day: z.enum(['today', 'yesterday']).default('today'),
  }),
])
export type Trigger = z.output<typeof Trigger>
export type TriggerType = Trigger['type']

export type SubjectKind = 'order' | 'customer' | 'stock' | 'record' | 'day'

export const SUBJECT_OF: Record<TriggerType, SubjectKind> = {
  order_created: 'order',
  order_status: 'order',
  order_edited: 'order',
  order_paid: 'order',
  order_shipment: 'order',
  customer_created: 'customer',
  customer_edited: 'customer',
  customer_level: 'customer',
  stock_low: 'stock',
  stock_back: 'stock',
  record_created: 'record',
  record_edited: 'record',
  record_button: 'record',
  time: 'day',
}
export const TRIGGER_TYPES = Object.keys(SUBJECT_OF) as TriggerType[]

/** A trigger without its particulars. Only its kind and table decide what a rule with it may name. */
export function kindOf(trigger: Trigger): Trigger {
  return Trigger.parse({ type: trigger.type, ...('table_id' in trigger && { table_id: trigger.table_id }) })
}

/** Whether a trigger can fire again for the same order, customer, variation or record. */
export function repeats(type: TriggerType): boolean {
  return type !== 'time' && !type.endsWith('_created')
}

export const Condition = z.strictObject({
  field: text(100),
  operator: z.enum(OPERATORS),
  value: Value.default(null),
})
export type Condition = z.output<typeof Condition>

export const PRINTED_DOCUMENTS = kindsAbout('order')

export const Action = z.discriminatedUnion('type', [
  z.strictObject({ type: z.literal('tag'), add: Ids, remove: Ids }),
  /** Several users take turns. */
  z.strictObject({
    type: z.literal('assign'),
    /** For a record: the field that names who has it. */
    field: text(100).default(''),
    user_ids: Ids,
    on_shift_only: z.boolean().default(false),
    keep_assigned: z.boolean().default(true),
  }),
  z.strictObject({ type: z.literal('set_status'), status: z.int().nullable().default(null) }),
  z.strictObject({ type: z.literal('set_field'), field: text(100).default(''), value: Value.default(null) }),
  z.strictObject({
    type: z.literal('remind'),
    note: Words,
    /** Null for whoever has the order. */
    user_id: Chosen,
    /** Null for the shop's usual delay. */
    in_minutes: z.number().nullable().default(null),
  }),
  z.strictObject({
    type: z.literal('notify'),
    words: Words,
    user_ids: Ids,
    to_assignee: z.boolean().default(false),
  }),
  z.strictObject({
    type: z.literal('print'),
    template: z.enum(PRINTED_DOCUMENTS).default('label'),
    station_id: z.union([Id, z.literal(ORIGIN_STATION)]).default(ORIGIN_STATION),
  }),
  /** `recipients` are addresses or phones for the connection. */
  z.strictObject({ type: z.literal('summary'), user_ids: Ids, connection_id: Chosen, recipients: Ids }),
  z.strictObject({ type: z.literal('webhook'), webhook_id: Chosen, words: Words }),
  /** No recipients means the buyer. */
  z.strictObject({ type: z.literal('message'), template_id: Chosen, connection_id: Chosen, recipients: Ids }),
])
export type Action = z.output<typeof Action>
export type ActionType = Action['type']
export type ActionOf<Type extends ActionType> = Extract<Action, { type: Type }>

const ANY_SUBJECT: readonly SubjectKind[] = ['order', 'customer', 'stock', 'record', 'day']

const SUBJECTS_OF_ACTION: Record<ActionType, readonly SubjectKind[]> = {
  tag: ['order'],
  assign: ['order', 'record'],
  set_status: ['order'],
  set_field: ['record'],
  summary: ['day'],
  remind: ['order', 'customer', 'record'],
  notify: ANY_SUBJECT,
  print: ['order'],
  message: ANY_SUBJECT,
  webhook: ANY_SUBJECT,
}

export function actionsFor(subject: SubjectKind): ActionType[] {
  return (Object.keys(SUBJECTS_OF_ACTION) as ActionType[]).filter((type) =>
    SUBJECTS_OF_ACTION[type].includes(subject),
  )
}

export const Rule = z.strictObject({
  name: text(100).default(''),
  trigger: Trigger,
  match: z.enum(['all', 'any']).default('all'),
  conditions: z.array(Condition).max(MOST_CONDITIONS).default([]),
  /** With a delay, the conditions are tested when it is over. */
  delay_minutes: z.number().nullable().default(0),
  /** At most one run for each order, customer, variation or record. */
  is_once: z.boolean().default(false),
  actions: z.array(Action).max(MOST_ACTIONS).default([]),
})
export type Rule = z.output<typeof Rule>

/** `stopped` is a run that would have made a loop. */
export const RUN_STATES = ['waiting', 'done', 'failed', 'skipped', 'stopped'] as const
export type RunState = (typeof RUN_STATES)[number]

/** What became of one action. `words` are in the shop's language. */
export interface Step {
  type: ActionType
  outcome: 'done' | 'unchanged' | 'failed' | 'notRun'
  words: string
}
