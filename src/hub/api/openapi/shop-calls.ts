import type { Scope } from '@shared/integrations'
import { ACCEPTED_KINDS } from '../calls/media'
import { answers, inputNamed, jsonOf, listOf, objectOf, successWith, TEXT } from './parts'

const MAYBE_TEXT = { type: ['string', 'null'] }

function inPath(name: string): object {
  return { name, in: 'path', required: true, schema: TEXT }
}

function inQuery(name: string, description: string, required = false): object {
  return { name, in: 'query', required, description, schema: TEXT }
}

function scoped(tag: string, scope: Scope): object {
  return { tags: [tag], security: [{ bearer: [scope] }, { access_token: [scope] }] }
}

function fileOf(mediaType: string): object {
  return { content: { [mediaType]: {} } }
}

function geo(operationId: string, summary: string, parameters: object[], result: object): object {
  const responses = answers('The places', jsonOf(result))
  return { get: { operationId, summary, tags: ['geo'], security: [], parameters, responses } }
}

function storedFile(operationId: string, summary: string): object {
  return {
    get: {
      operationId,
      summary,
      ...scoped('files', 'contents:read'),
      parameters: [inPath('shop_id'), inPath('id')],
      responses: answers('The file', fileOf('*/*')),
    },
  }
}

const COUNTRY = [
  inQuery('country_code', 'A dial code, such as 84.'),
  inQuery('all', '`true`, to ask for a whole country.'),
  inQuery('render_type', '`new` for Vietnam’s format since July 2025. The default is `old`.'),
]
const PROVINCE_ID = inQuery('province_id', 'Only the places within this province.')

function placesWith(fields: Record<string, object>): object {
  return successWith({ data: listOf(objectOf({ id: TEXT, name: TEXT, ...fields })) })
}

const LOWER_PLACE = { postcode: { type: ['array', 'null'], items: TEXT }, province_id: TEXT }

/** The routes that are not entries of the registry. */
export function shopCallPaths(): Record<string, object> {
  return {
    '/shops/{shop_id}/log': {
      post: {
        operationId: 'recordLog',
        summary: 'Write a line of your own in the system log',
        ...scoped('systemLog', 'log:write'),
        parameters: [inPath('shop_id'), { $ref: '#/components/parameters/IdempotencyKey' }],
        requestBody: { required: true, ...inputNamed('systemLog.record') },
        responses: answers('Recorded', jsonOf(successWith({ data: objectOf({ id: TEXT }) }))),
      },
    },
    '/shops/{shop_id}/customers/call_record': {
      post: {
        operationId: 'downloadCallRecord',
        summary: 'Download the recording of a call, from the shop’s contents or an allowed host',
        ...scoped('files', 'calls:read'),
        parameters: [inPath('shop_id')],
        requestBody: { required: true, ...inputNamed('CallRecord') },
        responses: answers('The recording, named by `name` in its Content-Type', fileOf('audio/*')),
      },
    },
    '/panama/export/images': {
      get: {
        operationId: 'exportImages',
        summary: 'Download a group of images, from the shop’s contents or allowed hosts',
        ...scoped('files', 'contents:read'),
        parameters: [inQuery('payload', 'A JSON list of one to three addresses.', true)],
        responses: answers(
          'For each address, its image or why there is none',
          jsonOf(
            successWith({
              data: listOf(
                objectOf(
                  {
                    url: TEXT,
                    success: { type: 'boolean' },
                    name: TEXT,
                    content_type: TEXT,
                    base64: TEXT,
                    message: TEXT,
                  },
                  ['url', 'success'],
                ),
              ),
            }),
          ),
        ),
      },
    },
    '/contents': {
      post: {
        operationId: 'uploadContent',
        summary: `Store a file: ${ACCEPTED_KINDS}`,
        ...scoped('files', 'contents:write'),
        requestBody: {
          required: true,
          content: { 'multipart/form-data': { schema: objectOf({ file: { ...TEXT, format: 'binary' } }) } },
        },
        responses: answers(
          'Stored',
          jsonOf(successWith({ id: TEXT, content_url: TEXT, content_type: TEXT, size: { type: 'integer' } })),
        ),
      },
    },
    '/shops/{shop_id}/contents/{id}': storedFile('getContent', 'Read a stored file'),
    '/shops/{shop_id}/images/{id}': storedFile('getImage', 'Read the picture that an `image_id` names'),
    '/geo/provinces': geo(
      'listProvinces',
      'List a country’s provinces',
      COUNTRY,
      placesWith({ new_id: MAYBE_TEXT, region_type: { type: ['integer', 'null'] } }),
    ),
    '/geo/districts': geo(
      'listDistricts',
      'List districts',
      [PROVINCE_ID, ...COUNTRY],
      placesWith(LOWER_PLACE),
    ),
    '/geo/communes': geo(
      'listCommunes',
      'List communes',
      [inQuery('district_id', 'Only the communes of this district.'), PROVINCE_ID, ...COUNTRY],
      placesWith(LOWER_PLACE),
    ),
    '/geo/communes/sorting_code': geo(
      'listSortingCodes',
      'List the sorting codes of a district’s communes',
      [inQuery('district_id', 'The district.', true)],
      successWith({ geo_communes: listOf(objectOf({ id: TEXT, sorting_code: TEXT })) }),
    ),
  }
}
