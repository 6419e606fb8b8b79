import type { Db } from '@core/tables'
import { sha256 } from './secrets'

export interface Content {
  bytes: Buffer
  media_type: string
}

/** Files that the authority keeps. An id is the SHA-256 of the bytes, in hexadecimal. */
export interface Contents {
  put(bytes: Uint8Array, mediaType: string): Promise<string>
  get(id: string): Promise<Content | undefined>
}

type Transact = <Result>(work: (db: Db) => Promise<Result>) => Promise<Result>

/** They are rows, so that they are backed up and moved with the shop, and every hub process has them. */
export function contentsIn(shop: { read: Transact; write: Transact }): Contents {
  return {
    async put(bytes, media_type) {
      const row = { id: sha256(bytes), media_type, base64: Buffer.from(bytes).toString('base64') }
      await shop.write((tx) =>
        tx
          .insertInto('contents')
          .values(row)
          .onConflict((conflict) => conflict.column('id').doNothing())
          .execute(),
      )
      return row.id
    },
    async get(id) {
      const row = await shop.read((db) =>
        db.selectFrom('contents').selectAll().where('id', '=', id).executeTakeFirst(),
      )
      return row && { bytes: Buffer.from(row.base64, 'base64'), media_type: row.media_type }
    },
  }
}
