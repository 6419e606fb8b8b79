import { type Failure, Refusal, refusal, toFailure } from '@shared/failure'
import type { MessageKey } from '@shared/locales'
import type { FastifyReply, FastifyRequest } from 'fastify'

const STATUSES: Partial<Record<MessageKey, number>> = {
  'sharing.notEnrolled': 401,
  'sharing.revoked': 403,
  'errors.payloadTooLarge': 413,
  'sharing.tooManyRequests': 429,
  'sharing.databaseDown': 503,
  'sharing.hubOutdated': 503,
}
const REFUSED = 422

function describe(error: unknown): [number, Failure] {
  if (error instanceof Refusal)
    return [STATUSES[error.failure.message_code as MessageKey] ?? REFUSED, error.failure]
  const status = (error as { statusCode?: number }).statusCode ?? 500
  if (status === 413) return describe(refusal('errors.payloadTooLarge'))
  if (status < 500) return [status, refusal('errors.invalid').failure]
  return [500, toFailure(error)]
}

/** Every error leaves as a `Failure`, and a fault says nothing of its cause. */
export function sendFailure(error: unknown, _request: FastifyRequest, reply: FastifyReply): void {
  const [status, failure] = describe(error)
  void reply.code(status).type('application/json').send(failure)
}
