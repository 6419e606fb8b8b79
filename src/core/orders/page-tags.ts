import { saveRows } from '../engine/rows'
import { readSettings } from '../shop/settings'
import type { Db } from '../tables'
import type { Order } from './tables'
import { link } from './tags'

/** Gives new orders the tags that the shop has chosen for their page or marketplace account. */
export async function tagByPage(tx: Db, orders: readonly Order[]): Promise<void> {
  const fromPages = orders.filter((order) => order.account !== '')
  if (fromPages.length === 0) return
  const { page_tags } = await readSettings(tx)
  if (page_tags.length === 0) return
  const live = await tx.selectFrom('tags').select('id').where('is_removed', '=', 0).execute()
  const links = fromPages.flatMap(({ id, source, account }) => {
    const page = page_tags.find((one) => one.source === source && one.page_id === account)
    return live.filter((tag) => page?.tag_ids.includes(tag.id)).map((tag) => link(id, tag.id))
  })
  await saveRows(
    tx,
    'order_tags',
    links.toSorted((one, other) => (one.id < other.id ? -1 : 1)),
  )
}
