import { z } from 'zod'

export const TEXT = { type: 'string' }

export function objectOf(properties: Record<string, object>, required = Object.keys(properties)): object {
  return { type: 'object', properties, required }
}

export function listOf(items: object): object {
  return { type: 'array', items }
}

export function successWith(properties: Record<string, object>): object {
  return objectOf({ success: { const: true }, ...properties })
}

export function jsonOf(schema: object): object {
  return { content: { 'application/json': { schema } } }
}

/** What a caller may send. Checks that JSON Schema cannot state are left to the answer. */
export function inputSchema(input: z.ZodType): Record<string, unknown> {
  const { $schema: _dialect, ...schema } = z.toJSONSchema(input, { io: 'input', unrepresentable: 'any' })
  return schema
}

export function answers(description: string, success: object): object {
  return { 200: { description, ...success }, default: { $ref: '#/components/responses/Failure' } }
}

export const FAILURE = objectOf(
  {
    success: { const: false },
    message: {
      ...TEXT,
      description: 'In words. With code 182 it is an amount, and with 415 the code in use.',
    },
    message_code: { type: ['string', 'integer'], description: 'The cause, for programs.' },
    params: { type: 'object', description: 'The values within the message.' },
    permission: { ...TEXT, description: 'What the user of the token lacks.' },
    user_has_permission: { const: false },
    errors: { type: 'object', additionalProperties: TEXT, description: 'Messages by the path of a field.' },
    error_codes: { type: 'object', description: 'Their codes, by the same paths.' },
  },
  ['success', 'message'],
)
