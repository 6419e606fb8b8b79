import type { IncomingHttpHeaders } from 'node:http'
import type { NewJob } from '@core/connections/outbox'
import type { Connection } from '@core/connections/store'
import type { ContractOf, Declaration } from '@core/engine/entries'
import type { Session } from '@core/engine/session'
import type { coreEntries } from '@core/registry'
import type { Db } from '@core/tables'
import type { Problem, ServiceKind } from '@shared/connectors/service'
import type { Failure } from '@shared/failure'
import type { MessageKey } from '@shared/locales'
import type { CallOptions, TypedCall } from '@shared/rpc'
import type { z } from 'zod'

export type Pairs = Record<string, string | number | boolean | undefined>

export interface HttpRequest {
  /** The default is POST with a body, and GET without. */
  method?: 'GET' | 'POST' | 'PUT' | 'PATCH' | 'DELETE'
  url: string
  query?: Pairs
  headers?: Record<string, string>
  json?: unknown
  form?: Pairs
  /** Exactly what is sent, for a body that is signed. Its type goes in the headers. */
  body?: string | Uint8Array
  /** Statuses beyond 2xx that the connector reads itself. */
  accepts?: readonly number[]
  timeoutMs?: number
  maxBytes?: number
  /** For a download. No header follows to another host. */
  followsRedirects?: boolean
}

export interface HttpReply {
  status: number
  headers: IncomingHttpHeaders
  bytes: Buffer
  text(): string
  /** Anything else is a `malformed` fault. */
  json<Shape extends z.ZodType>(shape: Shape): z.output<Shape>
}

export interface Token {
  access: string
  expires_at: number
  refresh?: string
  /** Whatever else came with it, such as the id of the shop that it is for. */
  more?: Record<string, string>
}

/** All that a connector can reach. */
export interface Link {
  connection: Connection
  /** A setting or a secret. Empty if the shop left it so. */
  field(name: string): string
  now(): number
  /** Where the service can call the shop, if the shop gave a public address. */
  hookUrl: string | undefined
  /** Throws a `ConnectorFault`. */
  http(request: HttpRequest): Promise<HttpReply>
  /** The stored access token, which `renew` replaces once it has run out or was refused. */
  token(renew: (previous: Token | undefined) => Promise<Token>): Promise<string>
  storedToken(): Promise<Token | undefined>
  saveToken(token: Token): Promise<void>
  /** The address to connect to, for a service that does not speak HTTP. */
  socket(host: string, port: number): Promise<{ host: string; port: number }>
}

export type ShopCall = TypedCall<
  ContractOf<(typeof coreEntries)[number]>,
  Pick<CallOptions, 'id' | 'user_id'>
>

/** One piece of work with one connection. It may run twice, so the commands that it calls must bear that. */
export interface Work<Kind extends Connector = Connector> extends Link {
  connector: Kind
  /** A UUID that is the same on every try of a job: an idempotency key. */
  jobId: string
  read<Result>(reading: (db: Db) => Promise<Result>): Promise<Result>
  /** For a service's words that are stored other than through a fault. */
  withoutSecrets(text: string): string
  /** As the owner, unless a user is named. */
  call: ShopCall
}

export interface HookRequest {
  method: string
  /** As the service called it, with its query. */
  url: string
  headers: Record<string, string | undefined>
  query: Record<string, string>
  body: Buffer
}

export interface HookReply {
  status?: number
  /** Anything but a text is sent as JSON. */
  body?: unknown
  type?: string
}

export interface Received {
  /** Stored before the reply is sent. One whose key is known is a repeat, and is dropped. */
  jobs: Omit<NewJob, 'connection_id'>[]
  reply?: HookReply
  /** What the log says of a reply that turns the webhook down. */
  detail?: string
}

/** What every service's connector has. Each kind adds its own methods. */
export interface Connector {
  service: string
  /** Requests a second. The default is 5. */
  perSecond?: number
  /** Proves the keys without changing anything. It may give the account's name. */
  test(link: Link): Promise<string | undefined>
  /** Verifies a webhook, and throws `forged()` if it cannot. */
  receive?(work: Work, request: HookRequest): Promise<Received>
  /** For a service that expects other than 401. */
  forgedReply?: HookReply
}

export interface Trouble {
  problem: Problem
  /** The service's own words, without secrets. */
  detail: string
  /** The shop's own refusal, with `notRecorded`. */
  failure?: Failure
}

export interface JobType<Kind extends Connector = Connector, Payload = unknown, Result = unknown> {
  name: string
  label: MessageKey
  payload: z.ZodType<Payload>
  send(work: Work<Kind>, payload: Payload): Promise<Result>
  /** Asks the service whether an earlier try arrived. It runs before every further one. */
  lookUp?(work: Work<Kind>, payload: Payload): Promise<NoInfer<Result> | undefined>
  /** For a kind of which only some services can be asked. */
  canLookUp?(connector: Kind): boolean
  /** Sending it twice does no harm. Without this or `lookUp`, an unknown outcome waits for a person. */
  repeatsSafely?: boolean
  /** Records the result, by a command. */
  done?(work: Work<Kind>, payload: Payload, result: NoInfer<Result>): Promise<unknown>
  /** The job has stopped. With `unknown` or `malformed`, the service may have acted. */
  failed?(work: Work<Kind>, payload: Payload, trouble: Trouble): Promise<unknown>
}

export interface Polled<Cursor> {
  /** Stored at once. Left out, the cursor stays. */
  cursor?: Cursor
  /** How many records were new or changed. A poll that brought none is not logged. */
  count?: number
  hasMore?: boolean
  againInMs?: number
}

export interface Poll<Kind extends Connector = Connector, Cursor = unknown> {
  name: string
  label: MessageKey
  kind: ServiceKind
  everyMs: number
  applies?(connector: Kind, connection: Connection): boolean
  /** One page. */
  run(work: Work<Kind>, cursor: Cursor | undefined): Promise<Polled<Cursor>>
}

/** The connectors of one or a few kinds, and the work that is done with them. */
export interface Family {
  connectors: readonly Connector[]
  jobs: readonly JobType[]
  polls: readonly Poll[]
}

export interface ConnectionForm {
  id?: string
  service: string
  name: string
  is_test: boolean
  fields: Record<string, string>
}

export interface AskContext extends Session {
  now(): number
  read: Work['read']
  /** As the user who asked. */
  call: ShopCall
  /** Works with a connection now, and logs it. A fault becomes a refusal, or with `tolerant` stays a `ConnectorFault`. */
  use<Kind extends Connector, Result>(
    connectionId: string,
    label: MessageKey,
    work: (work: Work<Kind>) => Promise<Result>,
    options?: { subject?: string; tolerant?: boolean; isTest?: boolean; isQuiet?: boolean },
  ): Promise<Result>
  /** Runs a poll of every connection that has it and is awake, without waiting for its turn. */
  pollNow(name: string): Promise<void>
  /** Checks a connection's fields, seals them and stores it. */
  save(form: ConnectionForm): Promise<{ id: string }>
  /** Where its webhooks go. Nothing, if its keys cannot be read. */
  hookAddress(connectionId: string): Promise<{ path: string; url: string | undefined } | undefined>
}

/** A call that a person waits for and that needs a service. It runs on the authority, whichever station asks. */
export interface Ask<Name extends string = string, Input extends z.ZodType = z.ZodType, Result = unknown>
  extends Declaration<Name, Input> {
  run(input: z.output<Input>, context: AskContext): Promise<Result>
}

export function ask<const Name extends string, Input extends z.ZodType, Result>(
  entry: Ask<Name, Input, Result>,
): Ask<Name, Input, Result> {
  return entry
}

export function jobType<Kind extends Connector, Payload, Result>(
  type: JobType<Kind, Payload, Result>,
): JobType {
  return type as JobType
}

export function poll<Kind extends Connector, Cursor>(one: Poll<Kind, Cursor>): Poll {
  return one as Poll
}
