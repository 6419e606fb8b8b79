import { AUTOMATION_EVENT, type MessageType, TEST_EVENT, WEBHOOK_EVENTS } from '@shared/integrations'
import { CallRecord } from '../calls/downloads'
import { MAX_KEY_LENGTH } from '../calls/entries'
import { MAX_PAYLOAD_BYTES } from '../gates'
import { PUBLIC_ENTRIES, type PublicEntry } from '../public-entries'
import { answers, FAILURE, inputNamed, inputSchemas, jsonOf, objectOf, successWith, TEXT } from './parts'
import { shopCallPaths } from './shop-calls'
import { SUMMARIES } from './summaries'

const DESCRIPTION = [
  'The public commands and queries of one Sampan shop. A token acts as one user, within its scopes.',
  'Amounts are integers in the shop’s smallest unit, and quantities are plain numbers.',
  `A request holds at most ${MAX_PAYLOAD_BYTES} bytes. Later releases add fields and routes, and remove none.`,
].join(' ')

const INTEGER = { type: 'integer' }
const MAYBE_TEXT = { type: ['string', 'null'] }
const ORDER = {
  id: TEXT,
  display_id: TEXT,
  custom_id: MAYBE_TEXT,
  source: { type: ['integer', 'null'] },
  status: INTEGER,
  cod: INTEGER,
  tracking: MAYBE_TEXT,
}

const MESSAGE_DATA: Record<MessageType, Record<string, object>> = {
  'order.created': ORDER,
  'order.status_changed': { ...ORDER, previous_status: INTEGER },
  'order.updated': ORDER,
  'return.updated': { id: TEXT, display_id: TEXT, order_id: MAYBE_TEXT, status: INTEGER },
  'stock.changed': {
    variation_id: TEXT,
    custom_id: MAYBE_TEXT,
    warehouse_id: TEXT,
    actual_remain_quantity: { type: 'number' },
    remain_quantity: { type: 'number' },
  },
  'automation.ran': {
    step_id: TEXT,
    automation: objectOf({ id: TEXT, name: TEXT }),
    trigger: TEXT,
    subject: objectOf({ kind: TEXT, id: TEXT, code: MAYBE_TEXT }),
    message: TEXT,
  },
  'webhook.test': { name: TEXT },
}

function operationOf({ name, isCommand, needs, needsDesktop, scope }: PublicEntry): object {
  const notes = [
    isCommand ? 'A command.' : 'It changes nothing.',
    needsDesktop ? 'A hub on PostgreSQL answers 501, because this is about one computer.' : '',
  ]
  return {
    operationId: name,
    summary: SUMMARIES[name],
    description: notes.join(' ').trim(),
    tags: name.split('.', 1),
    security: [{ bearer: [scope] }],
    'x-needs': needs,
    parameters: isCommand ? [{ $ref: '#/components/parameters/IdempotencyKey' }] : [],
    requestBody: inputNamed(name),
    responses: answers('Done', jsonOf(successWith({ data: { description: 'As `sampan call` prints it.' } }))),
  }
}

function messageOf(type: MessageType): object {
  const body = objectOf({
    id: TEXT,
    type: { const: type },
    sequence: INTEGER,
    timestamp: { ...TEXT, format: 'date-time' },
    shop_id: TEXT,
    data: objectOf(MESSAGE_DATA[type]),
  })
  const headers = ['webhook-id', 'webhook-timestamp', 'webhook-signature']
  return {
    post: {
      parameters: headers.map((name) => ({ name, in: 'header', required: true, schema: TEXT })),
      requestBody: { required: true, ...jsonOf(body) },
      responses: { '2XX': { description: 'Received. Any other answer is tried again later.' } },
    },
  }
}

export function openApiDocument(): object {
  const offered = PUBLIC_ENTRIES.filter((entry) => entry.scope)
  const inputs = offered.map(({ name, input }) => inputSchemas(name, input))
  return {
    openapi: '3.1.0',
    info: { title: 'Sampan', version: '1', description: DESCRIPTION },
    paths: {
      ...Object.fromEntries(offered.map((entry) => [`/api/v1/${entry.name}`, { post: operationOf(entry) }])),
      ...shopCallPaths(),
    },
    webhooks: Object.fromEntries(
      ([...WEBHOOK_EVENTS, AUTOMATION_EVENT, TEST_EVENT] as const).map((type) => [type, messageOf(type)]),
    ),
    components: {
      schemas: Object.assign(inputSchemas('CallRecord', CallRecord), ...inputs),
      securitySchemes: {
        bearer: { type: 'http', scheme: 'bearer' },
        access_token: { type: 'apiKey', in: 'query', name: 'access_token' },
      },
      parameters: {
        IdempotencyKey: {
          name: 'Idempotency-Key',
          in: 'header',
          description:
            'The same key and input return the first result and change nothing. Other input is 409.',
          schema: { ...TEXT, minLength: 1, maxLength: MAX_KEY_LENGTH },
        },
      },
      responses: { Failure: { description: 'Refused', ...jsonOf(FAILURE) } },
    },
  }
}
