import { stateOf } from '@core/api-tokens/entries'
import type { ApiToken } from '@core/api-tokens/tables'
import type { Session } from '@core/engine/session'
import { findShop } from '@core/shop/store'
import { findActor } from '@core/staff/store'
import type { Scope } from '@shared/integrations'
import type { FastifyRequest } from 'fastify'
import type { ShopBackend, Shops } from '../backend'
import { HttpRefusal } from './http-refusal'
import { hashOf, shopIdOf } from './token'

/** Noting every use would turn each read into a write that all stations pull. */
const USE_NOTED_EVERY_MS = 600_000

export interface Caller extends Session {
  backend: ShopBackend
  token: ApiToken
}

const callers = new WeakMap<FastifyRequest, Caller>()

export function knownCaller(request: FastifyRequest): Caller | undefined {
  return callers.get(request)
}

export function callerOf(request: FastifyRequest): Caller {
  const caller = callers.get(request)
  if (!caller) throw new HttpRefusal(401, 'integrations.http.noToken')
  return caller
}

export function bearerToken(request: FastifyRequest): string | undefined {
  return /^Bearer +(\S+)$/i.exec(request.headers.authorization ?? '')?.[1]
}

async function findCaller(shops: Shops, text: string): Promise<Caller> {
  const shopId = shopIdOf(text)
  const backend = shopId ? await shops.find(shopId) : undefined
  if (!backend) throw new HttpRefusal(401, 'integrations.http.badToken')
  return backend.read(async (db) => {
    const token = await db
      .selectFrom('api_tokens')
      .selectAll()
      .where('token_hash', '=', hashOf(text))
      .executeTakeFirst()
    const shop = await findShop(db)
    if (!token || !shop) throw new HttpRefusal(401, 'integrations.http.badToken')
    const state = stateOf(token, Date.now())
    if (state !== 'active') throw new HttpRefusal(401, `integrations.http.${state}Token`)
    const actor = await findActor(db, token.user_id)
    if (!actor) throw new HttpRefusal(401, 'errors.userNotFound')
    return { backend, token, shop, actor }
  })
}

async function noteUse({ backend, token }: Caller): Promise<void> {
  const now = Date.now()
  if (now - (token.last_used_at ?? 0) < USE_NOTED_EVERY_MS) return
  await backend
    .write((tx) =>
      tx.updateTable('api_tokens').set({ last_used_at: now }).where('id', '=', token.id).execute(),
    )
    // A full disk is no reason to refuse a read.
    .catch(console.error)
}

/** Nothing is remembered between requests, so revoking a token or changing its user holds from the next one. */
export async function identify(shops: Shops, request: FastifyRequest, text: unknown): Promise<void> {
  if (typeof text !== 'string' || !text) throw new HttpRefusal(401, 'integrations.http.noToken')
  const caller = await findCaller(shops, text)
  callers.set(request, caller)
  await noteUse(caller)
}

export function requireScope(request: FastifyRequest, scope: Scope): void {
  const scopes: string[] = JSON.parse(callerOf(request).token.scopes)
  if (!scopes.includes(scope)) throw new HttpRefusal(403, 'integrations.http.lacksScope', { scope })
}
