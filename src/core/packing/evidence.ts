import { refusal } from '@shared/failure'
import { MAX_PARCEL_GRAMS, MAX_PHOTO_LENGTH } from '@shared/packing'
import { Can } from '@shared/permissions'
import { z } from 'zod'
import { command, query } from '../engine/entries'
import { Id } from '../engine/fields'
import { saveRows } from '../engine/rows'
import type { Db } from '../tables'
import { readStation } from './station'

/** How every JPEG begins, in base64. */
const JPEG_START = '/9j/'

async function requirePacking(db: Db, id: string): Promise<void> {
  const packing = await db.selectFrom('packings').select('id').where('id', '=', id).executeTakeFirst()
  if (!packing) throw refusal('packing.errors.noSuchParcel')
}

/** Evidence follows its parcel in commands of its own, so that no device can hold up a label. */
const weigh = command({
  name: 'packing.weigh',
  kind: 'fact',
  needs: Can.ManageOrders,
  input: z.strictObject({
    packing_id: Id,
    weight_grams: z.int().min(1).max(MAX_PARCEL_GRAMS),
    weighed_by: z.enum(['scale', 'hand']),
  }),
  async run(tx, { packing_id, ...weight }) {
    await requirePacking(tx, packing_id)
    await tx.updateTable('packings').set(weight).where('id', '=', packing_id).execute()
    return null
  },
})

/** Local, so that a photo is in neither the command log nor other stations. The oldest make room for it. */
const savePhoto = command({
  name: 'packing.savePhoto',
  kind: 'local',
  needs: Can.ManageOrders,
  input: z.strictObject({ packing_id: Id, base64: z.base64().startsWith(JPEG_START).max(MAX_PHOTO_LENGTH) }),
  async run(tx, { packing_id, base64 }) {
    await requirePacking(tx, packing_id)
    const { last } = await tx
      .selectFrom('packing_photos')
      .select((row) => row.fn.max<number | null>('position').as('last'))
      .executeTakeFirstOrThrow()
    const position = (last ?? 0) + 1
    await saveRows(tx, 'packing_photos', [{ id: packing_id, position, base64 }])
    const { photos_kept } = await readStation(tx)
    await tx
      .deleteFrom('packing_photos')
      .where('position', '<=', position - photos_kept)
      .execute()
    return null
  },
})

const photo = query({
  name: 'packing.photo',
  needs: Can.ManageOrders,
  reads: ['packing_photos'],
  input: z.strictObject({ packing_id: Id }),
  async run(db, { packing_id }) {
    const row = await db
      .selectFrom('packing_photos')
      .select('base64')
      .where('id', '=', packing_id)
      .executeTakeFirst()
    return row?.base64 ?? null
  },
})

export const evidenceEntries = [weigh, savePhoto, photo]
