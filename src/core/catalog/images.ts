import { Can } from '@shared/permissions'
import { z } from 'zod'
import { command, query } from '../engine/entries'
import { Id } from '../engine/fields'
import { naturalId } from '../engine/ids'

export const addImage = command({
  name: 'catalog.addImage',
  kind: 'fact',
  needs: Can.ManageProducts,
  input: z.strictObject({
    media_type: z.enum(['image/png', 'image/jpeg', 'image/webp', 'image/svg+xml']),
    base64: z.base64().min(1),
    /** The same picture at 300 pixels, for lists. */
    small_base64: z.base64().min(1).optional(),
  }),
  async run(tx, input) {
    const id = naturalId('image', input.base64)
    await tx
      .insertInto('images')
      .values({ id, ...input })
      .onConflict((conflict) => conflict.column('id').doNothing())
      .execute()
    return { id }
  },
})

export const getImage = query({
  name: 'catalog.image',
  needs: 'member',
  reads: [],
  input: z.strictObject({ id: Id, is_small: z.boolean().default(false) }),
  async run(db, { id, is_small }) {
    const image = await db
      .selectFrom('images')
      .select((row) => [
        'id',
        'media_type',
        is_small ? row.fn.coalesce('small_base64', 'base64').as('base64') : 'base64',
      ])
      .where('id', '=', id)
      .executeTakeFirst()
    return image ?? null
  },
})
