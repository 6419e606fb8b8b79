import { isShipmentState } from '../carriers/shipment-states'
import type { Message, MessageParams } from '../failure'
import { Day } from '../fields'
import type { MessageKey } from '../locales'
import { isRecipient } from '../messages'
import { isKnownStatus, ORDER_STATUSES, OrderStatus } from '../order-status'
import { staffMoves } from '../order-transitions'
import type { Choices } from './choices'
import { contradict, type Field, isEmpty, OPERATORS_OF, type Option, takesValue } from './conditions'
import { hasLooseBraces, placeholderOf, placeholdersIn } from './placeholders'
import {
  type Action,
  type ActionOf,
  actionsFor,
  type Condition,
  LONGEST_DELAY_MINUTES,
  ORIGIN_STATION,
  type Rule,
  SUBJECT_OF,
  type Trigger,
} from './rule'
import { isTimeOfDay } from './schedule'

/** By the path of the part at fault, such as `actions.0.status`. */
export type Problems = Record<string, Message>
type Found = Record<string, Message | false | undefined>

type ProblemName<Key = MessageKey> = Key extends `automations.problems.${infer Name}` ? Name : never

function problem(name: ProblemName, params?: MessageParams): Message {
  return { message_code: `automations.problems.${name}`, ...(params && { params }) }
}

/** Returned goods must be counted by a person, and a removed order is hidden. */
const BY_HAND_ONLY: readonly number[] = [
  OrderStatus.Returned,
  OrderStatus.PartlyReturned,
  OrderStatus.Removed,
]
export const SETTABLE_STATUSES = ORDER_STATUSES.filter((status) => !BY_HAND_ONLY.includes(status))

function gone(chosen: readonly string[], options: readonly Option[]): Message | false {
  return chosen.some((value) => !options.some((option) => option.value === value)) && problem('gone')
}

function oneOf(chosen: string | null, options: readonly Option[]): Message | false {
  return chosen ? gone([chosen], options) : problem('choose')
}

function someOf(chosen: readonly string[], options: readonly Option[]): Message | false {
  return chosen.length > 0 ? gone(chosen, options) : problem('choose')
}

function minutes(count: number | null): Message | false {
  const isWhole = count !== null && Number.isInteger(count) && count >= 0 && count <= LONGEST_DELAY_MINUTES
  return !isWhole && problem('delay')
}

export function wordsProblem(words: string, placeholders: readonly Field[]): Message | false {
  const unknown = placeholdersIn(words).find(
    (name) => !placeholders.some((one) => placeholderOf(one) === name),
  )
  if (unknown !== undefined) return problem('unknownPlaceholder', { name: unknown })
  return hasLooseBraces(words) && problem('looseBraces')
}

function ofTrigger(trigger: Trigger, choices: Choices): Found {
  switch (trigger.type) {
    case 'order_status':
      return { statuses: !trigger.statuses.every(isKnownStatus) && problem('gone') }
    case 'order_shipment':
      return { states: !trigger.states.every(isShipmentState) && problem('gone') }
    case 'stock_low':
    case 'stock_back':
      return {
        threshold: trigger.threshold === null && problem('number'),
        warehouse_id: gone(trigger.warehouse_id ? [trigger.warehouse_id] : [], choices.warehouses),
      }
    case 'record_created':
    case 'record_button':
      return { table_id: oneOf(trigger.table_id, choices.tables) }
    case 'record_edited':
      return {
        table_id: oneOf(trigger.table_id, choices.tables),
        field_ids: !trigger.field_ids.every((id) => choices.watchable.includes(id)) && problem('gone'),
      }
    case 'time':
      return {
        time: !isTimeOfDay(trigger.time) && problem('time'),
        weekdays: trigger.weekdays.length === 0 && problem('noDays'),
      }
    default:
      return {}
  }
}

function valueProblem({ kind, options }: Field, value: Condition['value']): Message | false {
  if (kind === 'number') return typeof value !== 'number' && problem('number')
  if (kind === 'money') return !Number.isSafeInteger(value) && problem('number')
  if (kind === 'day') return !Day.safeParse(value).success && problem('day')
  if (kind === 'flag') return value !== 0 && value !== 1 && problem('choose')
  if (kind === 'text') return (typeof value !== 'string' || value.trim() === '') && problem('words')
  if (!Array.isArray(value) || value.length === 0) return problem(options ? 'choose' : 'words')
  return options !== undefined && gone(value, options)
}

function ofCondition(condition: Condition, earlier: readonly Condition[], { fields }: Choices): Found {
  const field = fields.find(({ key }) => key === condition.field)
  if (!field) return { field: problem('unknownField') }
  if (!OPERATORS_OF[field.kind].includes(condition.operator)) return { operator: problem('choose') }
  const isWhole = (one: Condition): boolean => !takesValue(one.operator) || !valueProblem(field, one.value)
  if (!isWhole(condition)) return { value: valueProblem(field, condition.value) }
  const others = earlier.filter((one) => one.field === field.key && isWhole(one))
  const isNew = !contradict(field, others) && contradict(field, [...others, condition])
  return { value: isNew && problem('contradiction', { field: field.label }) }
}

function statusProblem(status: number | null, { trigger, delay_minutes }: Rule): Message | false {
  if (!SETTABLE_STATUSES.some((one) => one === status)) return problem('choose')
  if (trigger.type !== 'order_status' || trigger.statuses.length === 0 || delay_minutes) return false
  const reaches = (from: number): boolean =>
    staffMoves({ status: from, received_at_shop: true, status_changed_at: 0 }, 0).some((to) => to === status)
  const [from = 0] = trigger.statuses
  if (trigger.statuses.some(reaches)) return false
  return from === status ? problem('sameStatus') : problem('noSuchMove', { from, to: Number(status) })
}

function ofSending(
  { connection_id, recipients }: Pick<ActionOf<'message'>, 'connection_id' | 'recipients'>,
  needsRecipients: boolean,
  { connections, country_code }: Choices,
): Found {
  const channel = connections.find(({ value }) => value === connection_id)?.channel
  const wrong = channel && recipients.find((recipient) => !isRecipient(channel, recipient, country_code))
  return {
    connection_id: oneOf(connection_id, connections),
    recipients: wrong
      ? problem(channel === 'mail' ? 'notAnEmail' : 'notAPhone', { recipient: wrong })
      : needsRecipients && recipients.length === 0 && problem('noRecipients'),
  }
}

function ofMessage(action: ActionOf<'message'>, { trigger }: Rule, choices: Choices): Found {
  const template = choices.templates.find(({ value }) => value === action.template_id)
  const connection = choices.connections.find(({ value }) => value === action.connection_id)
  const named = `${template?.title} ${template?.body}`
  const hasNoBuyer = ['stock', 'day'].includes(SUBJECT_OF[trigger.type])
  const template_id =
    oneOf(action.template_id, choices.templates) || wordsProblem(named, choices.placeholders)
  if (template?.channel === 'chat') return { template_id: template_id || (hasNoBuyer && problem('noChat')) }
  const found = ofSending(action, hasNoBuyer, choices)
  if (template && connection && template.channel !== connection.channel)
    found.connection_id = problem('otherChannel')
  return { template_id, ...found }
}

function ofAssigning({ user_ids, field }: ActionOf<'assign'>, { trigger }: Rule, choices: Choices): Found {
  const isOrder = SUBJECT_OF[trigger.type] === 'order'
  const unable = choices.users.find((user) => user_ids.includes(user.value) && isOrder && !user.takes_orders)
  return {
    user_ids: someOf(user_ids, choices.users) || (unable && problem('takesNoOrders', { name: unable.label })),
    field: !isOrder && !choices.assignable.includes(field) && problem('noStaffField'),
  }
}

function ofAction(action: Action, rule: Rule, choices: Choices): Found {
  const subject = SUBJECT_OF[rule.trigger.type]
  if (!actionsFor(subject).includes(action.type)) return { type: problem('wrongSubject') }
  const said = (words: string): Message | false =>
    words.trim() === '' ? problem('words') : wordsProblem(words, choices.placeholders)
  switch (action.type) {
    case 'tag':
      return {
        add:
          gone(action.add, choices.tags) || (isEmpty([...action.add, ...action.remove]) && problem('choose')),
        remove:
          gone(action.remove, choices.tags) ||
          (action.remove.some((id) => action.add.includes(id)) && problem('addedAndRemoved')),
      }
    case 'assign':
      return ofAssigning(action, rule, choices)
    case 'set_status': {
      const isFirst = rule.actions.find(({ type }) => type === 'set_status') === action
      return { status: statusProblem(action.status, isFirst ? rule : { ...rule, delay_minutes: 1 }) }
    }
    case 'set_field': {
      const field = choices.fields.find(({ key }) => key === action.field && choices.writable.includes(key))
      if (!field) return { field: problem(action.field ? 'gone' : 'choose') }
      if (field.kind === 'text')
        return { value: wordsProblem(String(action.value ?? ''), choices.placeholders) }
      if (field.kind === 'day') return { value: !Number.isInteger(action.value) && problem('number') }
      return { value: !isEmpty(action.value) && valueProblem(field, action.value) }
    }
    case 'remind':
      return {
        note: said(action.note),
        user_id: gone(action.user_id ? [action.user_id] : [], choices.users),
        in_minutes: minutes(action.in_minutes ?? 0),
      }
    case 'notify':
      return {
        words: said(action.words),
        user_ids: (action.to_assignee && subject === 'order' ? gone : someOf)(action.user_ids, choices.users),
      }
    case 'print':
      return {
        station_id: action.station_id !== ORIGIN_STATION && gone([action.station_id], choices.stations),
      }
    case 'summary':
      return {
        user_ids: (action.connection_id ? gone : someOf)(action.user_ids, choices.users),
        ...(action.connection_id && ofSending(action, true, choices)),
      }
    case 'webhook':
      return {
        webhook_id: oneOf(action.webhook_id, choices.webhooks),
        words: wordsProblem(action.words, choices.placeholders),
      }
    case 'message':
      return ofMessage(action, rule, choices)
  }
}

/** Why a rule cannot be saved. The editor asks at each keystroke. */
export function ruleProblems(rule: Rule, choices: Choices): Problems {
  const { name, trigger, match, conditions, actions } = rule
  const parts: [string, Found][] = [
    ['', { name: name.trim() === '' && problem('name') }],
    ['trigger.', ofTrigger(trigger, choices)],
    ['', { delay_minutes: minutes(rule.delay_minutes) }],
    ...conditions.map((condition, place): [string, Found] => [
      `conditions.${place}.`,
      ofCondition(condition, match === 'all' ? conditions.slice(0, place) : [], choices),
    ]),
    ['', { actions: actions.length === 0 && problem('noActions') }],
    ...actions.map((action, place): [string, Found] => [
      `actions.${place}.`,
      ofAction(action, rule, choices),
    ]),
  ]
  return Object.fromEntries(
    parts.flatMap(([prefix, found]) =>
      Object.entries(found).flatMap(([field, message]) => (message ? [[prefix + field, message]] : [])),
    ),
  )
}
