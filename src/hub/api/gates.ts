import { requirePermission } from '@core/engine/admit'
import type { Scope } from '@shared/integrations'
import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify'
import type { Shops } from '../backend'
import { bearerToken, callerOf, identify, requireScope } from './callers'
import { HttpRefusal } from './http-refusal'

export const MAX_PAYLOAD_BYTES = 5_242_880

/** Requests a minute, counted in each process. */
export const RATE_LIMITS = {
  /** For each token. */
  calls: 1200,
  /** For each token: uploads, and calls that fetch an address. */
  transfers: 300,
  /** For each address: calls that need no token. */
  open: 300,
  /** For each address: calls whose token was not accepted. */
  refused: 30,
}
export type RateLimits = typeof RATE_LIMITS

type Gate = (request: FastifyRequest, reply: FastifyReply) => Promise<void>

/** `onRequest` hooks, so that a body is read only after its sender was let in. */
export interface Gates {
  open: Gate
  /** A token in the `Authorization` header. The route asks for its scope. */
  bearer: Gate
  /** A token in that header or in `access_token`, of the shop that the path names, if it names one. */
  scoped(scope: Scope, limit?: 'calls' | 'transfers'): Gate
}

function counter(
  app: FastifyInstance,
  max: number,
  keyGenerator?: (request: FastifyRequest) => string,
): Gate {
  const count = app.createRateLimit({ max, timeWindow: 60_000, ...(keyGenerator && { keyGenerator }) })
  return async (request, reply) => {
    const limit = await count(request)
    if (limit.isAllowed) return
    reply.headers({
      'x-ratelimit-limit': limit.max,
      'x-ratelimit-remaining': limit.remaining,
      'x-ratelimit-reset': limit.ttlInSeconds,
    })
    if (!limit.isExceeded) return
    reply.header('retry-after', limit.ttlInSeconds)
    throw new HttpRefusal(429, 'integrations.http.tooManyRequests', { seconds: limit.ttlInSeconds })
  }
}

export function createGates(app: FastifyInstance, shops: Shops, limits: RateLimits): Gates {
  const byToken = (request: FastifyRequest): string => callerOf(request).token.token_hash
  const counters = {
    calls: counter(app, limits.calls, byToken),
    transfers: counter(app, limits.transfers, byToken),
    refused: counter(app, limits.refused),
  }

  async function admit(request: FastifyRequest, reply: FastifyReply, token: unknown): Promise<void> {
    try {
      await identify(shops, request, token)
    } catch (error) {
      if (error instanceof HttpRefusal) await counters.refused(request, reply)
      throw error
    }
  }

  return {
    open: counter(app, limits.open),
    async bearer(request, reply) {
      await admit(request, reply, bearerToken(request))
      await counters.calls(request, reply)
    },
    scoped(scope, limit = 'calls') {
      return async (request, reply) => {
        const { access_token } = request.query as { access_token?: unknown }
        await admit(request, reply, bearerToken(request) ?? access_token)
        await counters[limit](request, reply)
        const { shop_id } = request.params as { shop_id?: string }
        if (shop_id !== undefined && shop_id !== callerOf(request).shop.id) {
          throw new HttpRefusal(403, 'integrations.http.otherShop')
        }
        requireScope(request, scope)
        // Files are no entry of the registry, which would check the user itself.
        requirePermission(callerOf(request).actor, 'staff')
      }
    },
  }
}
