import { LIMITED_LISTS } from './departments'
import { type Actor, Can, may, type Needs } from './permissions'
import type { Translate } from './translator'

/** What a token may be given. Released names never change. */
export const SCOPES = [
  'orders:read',
  'orders:write',
  'returns:read',
  'returns:write',
  'products:read',
  'products:write',
  'stock:read',
  'stock:write',
  'customers:read',
  'staff:read',
  'staff:write',
  'shop:read',
  'shop:write',
  'contents:read',
  'contents:write',
  'calls:read',
  'calls:write',
  'log:write',
] as const
export type Scope = (typeof SCOPES)[number]

type ScopeKey<One> = One extends `${infer Area}:${infer Access}` ? `${Area}_${Access}` : never

/** A colon would split a locale key. */
export function scopeLabel(scope: Scope): `integrations.scopes.${ScopeKey<Scope>}` {
  return `integrations.scopes.${scope.replace(':', '_') as ScopeKey<Scope>}`
}

export const TOKEN_LIFETIMES_IN_DAYS = [7, 30, 90, 365] as const

export const WEBHOOK_EVENTS = [
  'order.created',
  'order.status_changed',
  'order.updated',
  'return.updated',
  'stock.changed',
] as const
export type WebhookEvent = (typeof WEBHOOK_EVENTS)[number]

export const TEST_EVENT = 'webhook.test'
/** Sent by a rule that names the webhook, whatever events that has. */
export const AUTOMATION_EVENT = 'automation.ran'
export type MessageType = WebhookEvent | typeof TEST_EVENT | typeof AUTOMATION_EVENT

/** Nobody may have sent elsewhere what they may not see themselves. */
export const EVENT_NEEDS: Record<WebhookEvent, Needs> = {
  'order.created': Can.ManageOrders,
  'order.status_changed': Can.ManageOrders,
  'order.updated': Can.ManageOrders,
  'return.updated': Can.ManageOrders,
  'stock.changed': Can.ManageProducts,
}

/** A webhook tells of the whole shop, so it is not for one who is kept to some warehouses, tags or carriers. */
export function seesWholeShop({ warehouses, department }: Actor): boolean {
  return !warehouses && LIMITED_LISTS.every((list) => !department?.[list].length)
}

export function maySend(actor: Actor, event: WebhookEvent): boolean {
  return seesWholeShop(actor) && may(actor, EVENT_NEEDS[event])
}

export const DELIVERY_STATES = ['pending', 'delivered', 'failed'] as const
export type DeliveryState = (typeof DELIVERY_STATES)[number]

/** Why an address gave no answer. */
export type FetchProblem =
  | 'notAllowed'
  | 'privateAddress'
  | 'tooManyRedirects'
  | 'timedOut'
  | 'unreachable'
  | 'badCertificate'
  | 'tooLarge'

export interface Attempt {
  at: number
  duration_ms: number
  /** The HTTP status, where there was an answer. */
  status: number | null
  problem: FetchProblem | null
}

export function answerText(attempt: Attempt | undefined, t: Translate): string {
  if (!attempt) return ''
  return t(`integrations.problems.${attempt.problem ?? 'status'}`, { status: attempt.status })
}

/** An http or https address without a user name or password. */
export function webAddress(text: string, base?: URL): URL | undefined {
  if (!URL.canParse(text, base)) return undefined
  const url = new URL(text, base)
  const isWeb = url.protocol === 'http:' || url.protocol === 'https:'
  return isWeb && !url.username && !url.password ? url : undefined
}

/** Scheme, host and port: the unit that an admin allows. A bare name means https. */
export function originOf(text: string): string | undefined {
  const origin = webAddress(text.includes('://') ? text : `https://${text}`)?.origin
  return origin?.includes('*') ? undefined : origin
}
