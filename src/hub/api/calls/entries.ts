import { parseInput, requirePermission } from '@core/engine/admit'
import { naturalId } from '@core/engine/ids'
import { balanceProblems } from '@core/integrity/balances'
import { documentProblems } from '@core/integrity/documents'
import { messageText } from '@shared/failure-text'
import { createTranslator } from '@shared/translator'
import type { FastifyInstance, FastifyRequest } from 'fastify'
import { type Caller, callerOf, requireScope } from '../callers'
import type { Gates } from '../gates'
import { HttpRefusal } from '../http-refusal'
import { CHECK, PUBLIC_ENTRIES } from '../public-entries'

export const MAX_KEY_LENGTH = 255

/** A key becomes the command's id, which the shop runs once. Tokens cannot meet each other's keys. */
function commandIdOf(request: FastifyRequest): string | undefined {
  const key = request.headers['idempotency-key']
  if (key === undefined) return undefined
  if (typeof key !== 'string' || key === '' || key.length > MAX_KEY_LENGTH) {
    throw new HttpRefusal(400, 'integrations.http.badKey', { limit: MAX_KEY_LENGTH })
  }
  return naturalId('idempotency key', callerOf(request).token.id, key)
}

/** `shop.check` where there is no file to verify. */
async function checkLedgers({ backend, shop, actor }: Caller, input: unknown): Promise<object> {
  parseInput(CHECK.input, input)
  requirePermission(actor, CHECK.needs)
  const problems = await backend.read(async (db) => [
    ...(await balanceProblems(db)),
    ...(await documentProblems(db)),
  ])
  const translator = createTranslator(shop.language, shop)
  return { ok: problems.length === 0, problems: problems.map((problem) => messageText(problem, translator)) }
}

async function callEntry(request: FastifyRequest, name: string): Promise<object> {
  const entry = PUBLIC_ENTRIES.find((one) => one.name === name)
  if (!entry?.scope) throw new HttpRefusal(404, 'integrations.http.noRoute')
  requireScope(request, entry.scope)
  const caller = callerOf(request)
  const { backend, actor } = caller
  if (backend.kind === 'postgres') {
    if (entry.needsDesktop) throw new HttpRefusal(501, 'integrations.http.needsDesktop', { name })
    if (name === CHECK.name) return { success: true, data: await checkLedgers(caller, request.body) }
  }
  const id = entry.isCommand ? commandIdOf(request) : undefined
  const data = await backend.call(name, request.body ?? {}, { user_id: actor.id, id })
  return { success: true, data: data ?? null }
}

export function entryRoutes(app: FastifyInstance, gates: Gates): void {
  app.post<{ Params: { name: string } }>('/api/v1/:name', { onRequest: gates.bearer }, (request) =>
    callEntry(request, request.params.name),
  )
  app.post('/shops/:shop_id/log', { onRequest: gates.scoped('log:write') }, (request) =>
    callEntry(request, 'systemLog.record'),
  )
}
