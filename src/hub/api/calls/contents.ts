import { fieldRefusal } from '@shared/failure'
import type { FastifyInstance, FastifyRequest } from 'fastify'
import { type Caller, callerOf } from '../callers'
import { type Gates, MAX_PAYLOAD_BYTES } from '../gates'
import { HttpRefusal } from '../http-refusal'
import { ACCEPTED_KINDS, mediaOf, sendFile } from './media'

const OWN_PATH = /^\/shops\/([^/]+)\/(contents|images)\/([0-9a-f-]{36,64})$/
const CONTENT_ID = /^[0-9a-f]{64}$/

export function isOwnPath({ shop }: Caller, path: string): boolean {
  return OWN_PATH.exec(path)?.[1] === shop.id
}

/** An uploaded file, or a picture of a product, a post or a customer. */
export async function readOwn({ backend, shop }: Caller, path: string): Promise<Buffer> {
  const [, shopId, store, id = ''] = OWN_PATH.exec(path) ?? []
  if (shopId === shop.id && store === 'contents' && CONTENT_ID.test(id)) {
    const content = await backend.contents.get(id)
    if (content) return Buffer.from(content.bytes)
  }
  if (shopId === shop.id && store === 'images') {
    const image = await backend.read((db) =>
      db.selectFrom('images').select('base64').where('id', '=', id).executeTakeFirst(),
    )
    if (image) return Buffer.from(image.base64, 'base64')
  }
  throw new HttpRefusal(404, 'integrations.http.noContent')
}

async function uploadedBytes(request: FastifyRequest): Promise<Buffer> {
  if (!request.isMultipart()) throw new HttpRefusal(415, 'integrations.http.notMultipart')
  const limits = { fileSize: MAX_PAYLOAD_BYTES, files: 1, fields: 10, fieldSize: 1000 }
  let bytes: Buffer | undefined
  try {
    for await (const part of request.files({ limits })) {
      const read = await part.toBuffer()
      if (part.fieldname === 'file') bytes = read
    }
  } catch (error) {
    const isTooLarge = error instanceof request.server.multipartErrors.RequestFileTooLargeError
    throw isTooLarge ? error : new HttpRefusal(400, 'integrations.http.notMultipart')
  }
  if (!bytes?.length) throw fieldRefusal('file', 'errors.required')
  return bytes
}

export function contentRoutes(app: FastifyInstance, gates: Gates): void {
  app.post('/contents', { onRequest: gates.scoped('contents:write', 'transfers') }, async (request) => {
    const { backend, shop } = callerOf(request)
    const bytes = await uploadedBytes(request)
    const media = mediaOf(bytes)
    if (!media) throw new HttpRefusal(415, 'integrations.http.unknownFile', { kinds: ACCEPTED_KINDS })
    const id = await backend.contents.put(bytes, media.media_type)
    const content_url = `${request.protocol}://${request.host}/shops/${shop.id}/contents/${id}`
    return { success: true, id, content_url, content_type: media.media_type, size: bytes.length }
  })

  for (const store of ['contents', 'images']) {
    app.get<{ Params: { shop_id: string; id: string } }>(
      `/shops/:shop_id/${store}/:id`,
      { onRequest: gates.scoped('contents:read') },
      async (request, reply) => {
        const { shop_id, id } = request.params
        return sendFile(reply, await readOwn(callerOf(request), `/shops/${shop_id}/${store}/${id}`), id)
      },
    )
  }
}
