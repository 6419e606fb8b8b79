import type { AppEvent } from './app-events'
import { type Failure, Refusal, refusal, toFailure } from './failure'
import type { MessageKey } from './locales'

export interface Progress {
  /** What is being done. */
  step: MessageKey
  done: number
  /** Absent while it is not known. */
  total?: number
}

export interface CallOptions {
  /** For a command: sending the same id again changes nothing. The default is a new one. */
  id?: string
  /** The default is the shop's owner. */
  user_id?: string
  /** For a query: answers with its result as JSON text, which crosses processes much faster than many small objects. */
  as_json?: boolean
  onProgress?(progress: Progress): void
  signal?: AbortSignal
}

/** Something that answers calls by name and announces events, here or in another process. */
export interface Endpoint {
  call(name: string, input?: unknown, options?: CallOptions): Promise<unknown>
  subscribe(listener: (event: AppEvent) => void): () => void
}

export type Contract = Record<string, { input: unknown; result: unknown }>

export type TypedCall<Api extends Contract, Options = CallOptions> = <Name extends keyof Api & string>(
  name: Name,
  input: Api[Name]['input'],
  options?: Options,
) => Promise<Api[Name]['result']>

export type WireMessage =
  | ({ type: 'call'; ticket: number; name: string; input: unknown } & Pick<
      CallOptions,
      'id' | 'user_id' | 'as_json'
    >)
  | { type: 'cancel'; ticket: number }
  | { type: 'progress'; ticket: number; progress: Progress }
  | { type: 'result'; ticket: number; result: unknown }
  | { type: 'failure'; ticket: number; failure: Failure }
  | { type: 'event'; event: AppEvent }

/** A two-way link: Electron's IPC, a thread's or process's port, or a socket. */
export interface Channel {
  send(message: WireMessage): void
  onMessage(listener: (message: WireMessage) => void): void
  onClose(listener: () => void): void
}

export interface Broadcast extends Pick<Endpoint, 'subscribe'> {
  emit(event: AppEvent): void
}

export function createBroadcast(): Broadcast {
  const listeners = new Set<(event: AppEvent) => void>()
  return {
    subscribe(listener) {
      listeners.add(listener)
      return () => listeners.delete(listener)
    },
    emit(event) {
      for (const listener of listeners) listener(event)
    },
  }
}

/** Answers a channel's calls from an endpoint. Work still running when it closes is cancelled. */
export function serve(channel: Channel, endpoint: Endpoint): void {
  const running = new Map<number, AbortController>()
  let isOpen = true
  const send = (message: WireMessage): void => {
    if (isOpen) channel.send(message)
  }
  const unsubscribe = endpoint.subscribe((event) => send({ type: 'event', event }))

  channel.onMessage(async (message) => {
    if (message.type === 'cancel') running.get(message.ticket)?.abort()
    if (message.type !== 'call') return
    const { ticket, name, input, id, user_id, as_json } = message
    const controller = new AbortController()
    running.set(ticket, controller)
    try {
      const onProgress = (progress: Progress): void => send({ type: 'progress', ticket, progress })
      const result = await endpoint.call(name, input, {
        id,
        user_id,
        as_json,
        onProgress,
        signal: controller.signal,
      })
      send({ type: 'result', ticket, result })
    } catch (error) {
      send({ type: 'failure', ticket, failure: toFailure(error) })
    } finally {
      running.delete(ticket)
    }
  })
  channel.onClose(() => {
    isOpen = false
    unsubscribe()
    for (const controller of running.values()) controller.abort()
  })
}

interface Waiting extends Pick<CallOptions, 'onProgress'> {
  resolve(result: unknown): void
  reject(error: Refusal): void
}

/** The endpoint at a channel's far end. */
export function connect(channel: Channel): Endpoint {
  const waiting = new Map<number, Waiting>()
  const events = createBroadcast()
  // Far from the last page's tickets, so that an answer meant for it is never taken after a reload.
  let lastTicket = Date.now() * 1000
  let isOpen = true

  channel.onMessage((message) => {
    if (message.type === 'event') return events.emit(message.event)
    const caller = waiting.get(message.ticket)
    if (message.type === 'progress') caller?.onProgress?.(message.progress)
    if (message.type === 'result') caller?.resolve(message.result)
    if (message.type === 'failure') caller?.reject(new Refusal(message.failure))
  })
  channel.onClose(() => {
    isOpen = false
    for (const caller of waiting.values()) caller.reject(refusal('errors.disconnected'))
  })

  return {
    subscribe: events.subscribe,
    async call(name, input, { id, user_id, as_json, onProgress, signal } = {}) {
      if (!isOpen) throw refusal('errors.disconnected')
      signal?.throwIfAborted()
      const ticket = ++lastTicket
      const cancel = (): void => channel.send({ type: 'cancel', ticket })
      signal?.addEventListener('abort', cancel)
      try {
        return await new Promise((resolve, reject) => {
          waiting.set(ticket, { resolve, reject, onProgress })
          channel.send({ type: 'call', ticket, name, input, id, user_id, as_json })
        })
      } finally {
        waiting.delete(ticket)
        signal?.removeEventListener('abort', cancel)
      }
    },
  }
}
