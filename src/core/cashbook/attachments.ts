import { ATTACHMENT_TYPES, CashbookCan, MAX_ATTACHMENT_BYTES } from '@shared/cashbook'
import { refusal } from '@shared/failure'
import type { Actor } from '@shared/permissions'
import { z } from 'zod'
import { command, query } from '../engine/entries'
import { Id, Name, says } from '../engine/fields'
import { naturalId } from '../engine/ids'
import { saveRows } from '../engine/rows'
import { assertPeriodOpen } from '../money/period'
import type { Db } from '../tables'
import { requireVisibleTransaction } from './access'
import type { CashbookTables, Transaction } from './tables'

async function requireAttachment(
  db: Db,
  actor: Actor,
  id: string,
): Promise<{ attachment: CashbookTables['transaction_attachments']; transaction: Transaction }> {
  const attachment = await db
    .selectFrom('transaction_attachments')
    .selectAll()
    .where('id', '=', id)
    .executeTakeFirst()
  if (!attachment) throw refusal('errors.changedMeanwhile')
  return { attachment, transaction: await requireVisibleTransaction(db, actor, attachment.transaction_id) }
}

/** Paper may turn up after its period is closed, so this is always allowed. */
const attach = command({
  name: 'transactions.attach',
  kind: 'request',
  readsConfidential: true,
  needs: CashbookCan.Create,
  input: z.strictObject({
    transaction_id: Id,
    name: Name,
    media_type: z.enum(ATTACHMENT_TYPES, says('cashbook.errors.attachmentType')),
    base64: z
      .base64()
      .min(1)
      .max(Math.ceil(MAX_ATTACHMENT_BYTES / 3) * 4, says('cashbook.errors.attachmentSize')),
  }),
  async run(tx, input, { actor }) {
    await requireVisibleTransaction(tx, actor, input.transaction_id)
    const id = naturalId('attachment', input.transaction_id, input.base64)
    await saveRows(tx, 'transaction_attachments', [{ id, ...input }])
    return { id }
  },
})

const detach = command({
  name: 'transactions.detach',
  kind: 'request',
  readsConfidential: true,
  needs: CashbookCan.Update,
  input: z.strictObject({ id: Id }),
  async run(tx, { id }, { actor }) {
    await assertPeriodOpen(tx, (await requireAttachment(tx, actor, id)).transaction.business_date)
    await tx.deleteFrom('transaction_attachments').where('id', '=', id).execute()
    return { id }
  },
})

const attachment = query({
  name: 'transactions.attachment',
  needs: CashbookCan.View,
  reads: [],
  input: z.strictObject({ id: Id }),
  run: async (db, { id }, { actor }) => (await requireAttachment(db, actor, id)).attachment,
})

export const attachmentEntries = [attach, detach, attachment]
