import { MAX_WAYBILL_PAGES } from '@shared/waybills/picture'
import { MAX_LABEL_BYTES } from '@shared/waybills/reading'
import { z } from 'zod'
import { hasCode, shipmentsOf } from '../carriers/shipment-store'
import { command, query } from '../engine/entries'
import { Code, Id, NoInput, text } from '../engine/fields'
import { naturalId } from '../engine/ids'
import { saveRows } from '../engine/rows'
import { fingerprint, isInShop } from '../labels/fingerprint'
import { requireOrder } from '../orders/store'
import type { OrderWithItems } from '../orders/tables'
import type { Db } from '../tables'
import { storePages } from './commands'
import { Picture } from './fields'

// The authority fetches labels, but may have no window to draw them in. So a file waits here for any open desktop.

const OFFERED_AT_ONCE = 50

/** Only a parcel that is still in the shop, and whose shipment stands, has a use for a label. */
async function isWanted(db: Db, { order }: OrderWithItems, tracking: string): Promise<boolean> {
  const shipment = (await shipmentsOf(db, order)).find((one) => hasCode(one, tracking))
  return isInShop(order) && shipment !== undefined && shipment.state !== 'canceled'
}

const keepFile = command({
  name: 'waybills.keepFile',
  kind: 'online',
  needs: 'admin',
  conceals: ['content'],
  input: z.strictObject({
    order_id: Id,
    /** The order must already have a shipment with it. */
    tracking: Code.min(1),
    /** The name of the carrier or marketplace. */
    origin: text(250),
    media: z.enum(['pdf', 'html']).default('pdf'),
    content: z
      .base64()
      .min(1)
      .max(Math.ceil(MAX_LABEL_BYTES / 3) * 4),
    /** Of the order that the label describes. The default is the order as it is. */
    fingerprint: Id.optional(),
  }),
  async run(tx, input, context) {
    const { order_id, tracking, content } = input
    const found = await requireOrder(tx, order_id)
    if (!(await isWanted(tx, found, tracking))) {
      context.emit({ type: 'waybills.drawn', order_id, tracking, outcome: 'unwanted' })
      return { is_kept: false }
    }
    const marks = { digest: naturalId(content), fingerprint: input.fingerprint ?? fingerprint(found) }
    await saveRows(tx, 'waybill_files', [{ ...input, ...marks, id: naturalId(order_id, tracking) }])
    return { is_kept: true }
  },
})

const waitingFiles = query({
  name: 'waybills.waitingFiles',
  needs: 'admin',
  reads: ['waybill_files'],
  input: NoInput,
  run: (db) =>
    db.selectFrom('waybill_files').select('id').orderBy('order_id').limit(OFFERED_AT_ONCE).execute(),
})

const file = query({
  name: 'waybills.file',
  needs: 'admin',
  reads: ['waybill_files'],
  input: z.strictObject({ id: Id }),
  run: async (db, { id }) =>
    (await db.selectFrom('waybill_files').selectAll().where('id', '=', id).executeTakeFirst()) ?? null,
})

/** The first desktop to draw a file is the one that counts. No pages means that it holds no usable label. */
const recordDrawn = command({
  name: 'waybills.recordDrawn',
  kind: 'request',
  needs: 'admin',
  isHousekeeping: true,
  input: z.strictObject({ id: Id, digest: Id, pages: z.array(Picture).max(MAX_WAYBILL_PAGES) }),
  async run(tx, { id, digest, pages }, context) {
    const waiting = await tx
      .deleteFrom('waybill_files')
      .where('id', '=', id)
      .where('digest', '=', digest)
      .returning(['order_id', 'tracking', 'origin', 'fingerprint'])
      .executeTakeFirst()
    if (!waiting) return { is_stored: false }
    const { order_id, tracking } = waiting
    const found = await requireOrder(tx, order_id)
    const ifWanted = pages.length > 0 ? 'stored' : 'unreadable'
    const outcome = (await isWanted(tx, found, tracking)) ? ifWanted : 'unwanted'
    if (outcome === 'stored') await storePages(tx, context, found, { ...waiting, pages, mode: 'renew' })
    context.emit({ type: 'waybills.drawn', order_id, tracking, outcome })
    return { is_stored: outcome === 'stored' }
  },
})

export const fileEntries = [keepFile, waitingFiles, file, recordDrawn]
