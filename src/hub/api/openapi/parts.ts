import { z } from 'zod'

const SCHEMAS = '#/components/schemas/'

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

/**
 * What a caller may send, under `name`, with the recursive parts that it refers to: all for `components.schemas`.
 * Checks that JSON Schema cannot state are left to the answer.
 */
export function inputSchemas(name: string, input: z.ZodType): Record<string, unknown> {
  const written = JSON.stringify(z.toJSONSchema(input, { io: 'input', unrepresentable: 'any' }))
  const {
    $schema: _dialect,
    $defs = {},
    ...schema
  } = JSON.parse(written.replaceAll('"$ref":"#/$defs/', `"$ref":"${SCHEMAS}${name}.`))
  const parts = Object.entries($defs).map(([part, definition]) => [`${name}.${part}`, definition])
  return { [name]: schema, ...Object.fromEntries(parts) }
}

export function inputNamed(name: string): object {
  return jsonOf({ $ref: SCHEMAS + name })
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
