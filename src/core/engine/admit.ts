import { type Message, Refusal, refusal } from '@shared/failure'
import { isMessageKey } from '@shared/locales'
import { type Actor, missingPermission, type Needs } from '@shared/permissions'
import type { z } from 'zod'

const MAX_PAYLOAD_BYTES = 5_242_880

function describeIssue(issue: z.core.$ZodIssue): Message {
  if (isMessageKey(issue.message)) return { message_code: issue.message }
  if (issue.code === 'unrecognized_keys') {
    return { message_code: 'errors.unknownFields', params: { fields: issue.keys.join(', ') } }
  }
  if (issue.code === 'too_small') {
    const params = { limit: Number(issue.minimum) }
    if (issue.origin !== 'number' && issue.origin !== 'int') return { message_code: 'errors.required' }
    return { message_code: issue.inclusive ? 'errors.atLeast' : 'errors.moreThan', params }
  }
  if (issue.code === 'too_big') {
    const params = { limit: Number(issue.maximum) }
    return { message_code: issue.origin === 'string' ? 'errors.tooLong' : 'errors.atMost', params }
  }
  const isAbsent = issue.code === 'invalid_type' && (issue.input === undefined || issue.input === null)
  return { message_code: isAbsent ? 'errors.required' : 'errors.invalid' }
}

/** Only a text that might be too long is encoded: no code unit takes more than three bytes. */
function isTooLarge(json: string): boolean {
  return json.length * 3 > MAX_PAYLOAD_BYTES && new TextEncoder().encode(json).length > MAX_PAYLOAD_BYTES
}

export function refuseTooLarge(input: unknown): void {
  if (isTooLarge(JSON.stringify(input))) throw refusal('errors.payloadTooLarge')
}

export function parseInput<Input extends z.ZodType>(schema: Input, input: unknown = {}): z.output<Input> {
  refuseTooLarge(input)
  const parsed = schema.safeParse(input, { reportInput: true })
  if (parsed.success) return parsed.data
  const errors = parsed.error.issues.map((issue) => [issue.path.join('.'), describeIssue(issue)] as const)
  throw new Refusal({ errors: Object.fromEntries(errors) })
}

export function requirePermission(actor: Actor, needs: Needs): void {
  const permission = missingPermission(actor, needs)
  if (permission) throw new Refusal({ permission, user_has_permission: false })
}
