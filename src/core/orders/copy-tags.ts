import { saveRows } from '../engine/rows'
import type { Db } from '../tables'
import { tagIdsByOrder } from './tags'

/** Gives one order those of another's tags that are wanted, beside its own. */
export async function copyTags(
  tx: Db,
  fromId: string,
  toId: string,
  isWanted: (tagId: string) => boolean,
): Promise<void> {
  const tagIds = (await tagIdsByOrder(tx, [fromId])).get(fromId) ?? []
  await saveRows(
    tx,
    'order_tags',
    tagIds.filter(isWanted).map((tag_id) => ({ id: `${toId}:${tag_id}`, order_id: toId, tag_id })),
  )
}
