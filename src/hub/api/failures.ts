import {
  type Failure,
  type FailureDetail,
  MessageCode,
  type MessageParams,
  Refusal,
  toFailure,
} from '@shared/failure'
import { detailTexts, failureText } from '@shared/failure-text'
import { DEFAULT_LANGUAGE, isLanguage, type MessageKey } from '@shared/locales'
import { createTranslator, type Translator } from '@shared/translator'
import type { FastifyReply, FastifyRequest } from 'fastify'
import { knownCaller } from './callers'
import { HttpRefusal } from './http-refusal'

/** A refusal that is not listed is one by the shop's rules, which is 422. */
const STATUSES: Partial<Record<MessageKey | number, number>> = {
  'errors.idReused': 409,
  'errors.payloadTooLarge': 413,
  'errors.disconnected': 503,
  'sharing.databaseDown': 503,
  'sharing.hubOutdated': 503,
  'errors.diskFull': 507,
}

/** Fastify and its plugins mark what was wrong with a request by a status. */
function ofBadRequest(error: unknown): HttpRefusal | undefined {
  const status = error instanceof Error && 'statusCode' in error ? Number(error.statusCode) : 500
  if (status === 413) return new HttpRefusal(413, 'errors.payloadTooLarge')
  if (status === 415 || status === 406) return new HttpRefusal(415, 'integrations.http.wrongContentType')
  return status < 500 ? new HttpRefusal(400, 'integrations.http.unreadable') : undefined
}

function statusOf(error: unknown, failure: Failure): number {
  if (error instanceof HttpRefusal) return error.status
  if (failure.permission) return 403
  const listed = failure.message_code && STATUSES[failure.message_code]
  const saysWhy = error instanceof Refusal && (failure.message_code || failure.errors || failure.message)
  return listed || (saysWhy ? 422 : 500)
}

/** The first language that the request accepts and Sampan speaks, or else the shop's. */
export function translatorFor(request: FastifyRequest): Translator {
  const shop = knownCaller(request)?.shop
  const accepted: string[] =
    (request.headers['accept-language'] ?? '').toLowerCase().match(/\b[a-z]{2}\b/g) ?? []
  return createTranslator(accepted.find(isLanguage) ?? shop?.language ?? DEFAULT_LANGUAGE, shop)
}

function codeOf(detail: FailureDetail): unknown {
  return typeof detail === 'object' && 'message_code' in detail ? detail.message_code : undefined
}

export interface FailureBody
  extends Pick<Failure, 'success' | 'message_code' | 'permission' | 'user_has_permission'> {
  message: string
  params?: MessageParams
  errors?: Record<string, string>
  error_codes?: Record<string, unknown>
}

export function failureBody(failure: Failure, translator: Translator): FailureBody {
  const { errors, cancelled: _cancelled, ...rest } = failure
  // With the two numbered codes, `message` is the amount or the code that their texts are completed with.
  const body = { ...rest, message: failure.message ?? failureText(failure, translator) }
  if (errors) {
    const fields = Object.entries(errors)
    return {
      ...body,
      errors: Object.fromEntries(
        fields.map(([path, one]) => [path, detailTexts(one, translator).join(', ')]),
      ),
      error_codes: Object.fromEntries(fields.map(([path, one]) => [path, codeOf(one)])),
    }
  }
  const saysWhy = failure.message_code || failure.permission || failure.message
  return saysWhy ? body : { ...body, message_code: MessageCode.General }
}

export function sendFailure(thrown: unknown, request: FastifyRequest, reply: FastifyReply): FastifyReply {
  const error = ofBadRequest(thrown) ?? thrown
  const failure = toFailure(error)
  const status = statusOf(error, failure)
  if (status === 401) reply.header('www-authenticate', 'Bearer')
  return reply
    .code(status)
    .type('application/json; charset=utf-8')
    .send(failureBody(failure, translatorFor(request)))
}
