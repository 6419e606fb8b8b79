import { refusal } from '@shared/failure'
import { Can } from '@shared/permissions'
import { z } from 'zod'
import { command, query } from '../engine/entries'
import { Day, Id, page, text } from '../engine/fields'
import { insertRows } from '../engine/rows'
import { holdsWords } from '../engine/word-search'
import { previewAdSpend, recordAdSpend } from './importing'
import { recordPulledSpend } from './pulled'
import { AdEntry, spendRow } from './spend'

const adPage = query({
  name: 'ads.page',
  needs: Can.ManageAds,
  reads: ['ad_spend'],
  input: z.strictObject({
    from: Day.optional(),
    to: Day.optional(),
    source: z.int().nullable().optional(),
    search: text(200).default(''),
    ...page,
  }),
  async run(db, { from, to, source, search, offset, limit }) {
    let found = db.selectFrom('ad_spend').where(holdsWords(search))
    if (from) found = found.where('business_date', '>=', from)
    if (to) found = found.where('business_date', '<=', to)
    if (source !== undefined) found = found.where('source', source === null ? 'is' : '=', source)
    const { total, amount } = await found
      .select(({ fn }) => [fn.countAll<number>().as('total'), fn.sum<number | null>('amount').as('amount')])
      .executeTakeFirstOrThrow()
    const rows = await found
      .select(['id', 'business_date as day', 'source', 'ad_account', 'ad_id', 'name', 'amount'])
      .orderBy('business_date', 'desc')
      .orderBy('amount', 'desc')
      .orderBy('id')
      .limit(limit)
      .offset(offset)
      .execute()
    return { rows, total, amount: amount ?? 0 }
  },
})

/** Adds what an ad cost on a day, or with `id` corrects that row. */
const save = command({
  name: 'ads.save',
  kind: 'online',
  needs: Can.ManageAds,
  input: AdEntry.extend({ id: Id.optional() }),
  async run(tx, { id, ...entry }) {
    const row = spendRow(entry)
    if (id) await tx.deleteFrom('ad_spend').where('id', '=', id).execute()
    const other = await tx.selectFrom('ad_spend').select('amount').where('id', '=', row.id).executeTakeFirst()
    if (other) throw refusal('ads.exists', other)
    await insertRows(tx, 'ad_spend', [row])
    return { id: row.id }
  },
})

const remove = command({
  name: 'ads.remove',
  kind: 'online',
  needs: Can.ManageAds,
  input: z.strictObject({ id: Id }),
  async run(tx, { id }) {
    await tx.deleteFrom('ad_spend').where('id', '=', id).execute()
    return { id }
  },
})

export const adEntries = [adPage, save, remove, previewAdSpend, recordAdSpend, recordPulledSpend] as const
