import { refusal } from '@shared/failure'
import type { CommandContext } from '../engine/context'
import { Id } from '../engine/fields'
import type { Db } from '../tables'

/** The member of staff at the bench. Left out, it is the user who sent the call. */
export const PackerId = Id.optional()

export async function requirePacker(
  db: Db,
  { actor }: CommandContext,
  packerId: string | undefined,
): Promise<string> {
  if (packerId === undefined) return actor.id
  const packer = await db.selectFrom('users').select('id').where('id', '=', packerId).executeTakeFirst()
  if (!packer) throw refusal('errors.userNotFound')
  return packer.id
}
