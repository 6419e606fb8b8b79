import { sum } from '@shared/arithmetic'
import { byId } from '@shared/collections'
import type { Message } from '@shared/failure'
import { Can } from '@shared/permissions'
import { codeKey } from '@shared/text'
import { z } from 'zod'
import type { CommandContext } from '../engine/context'
import { command, query } from '../engine/entries'
import { forKeys, saveRows } from '../engine/rows'
import { changesOf } from '../imports/changes'
import { differences, isEmpty, type Outcome } from '../imports/documents'
import { type RowPlan, settleRows } from '../record-imports/rows'
import type { Db } from '../tables'
import { AdLine, AdScope, adKey, spendRow } from './spend'
import type { AdSpend } from './tables'

const MOST_ADS_OF_A_DAY = 5000

/** All that an ad account spent on a day. It replaces what was known of that day, so a file by campaign and one by ad never add up. */
export const AdDayDocument = AdScope.extend({ lines: z.array(AdLine).min(1).max(MOST_ADS_OF_A_DAY) })
const AdBatch = z.strictObject({ documents: z.array(AdDayDocument) })

type AdDay = z.output<typeof AdDayDocument>

/** The same ad also counts: by its id, or by its name where one side left out the source or the account. */
function replacedBy({ source, ad_account, lines }: AdDay): (row: AdSpend) => boolean {
  const ads = new Set(lines.map(adKey))
  const adIds = new Set(lines.map(({ ad_id }) => ad_id))
  return (row) => {
    if (row.ad_id && adIds.has(row.ad_id)) return true
    const isSameAccount = codeKey(row.ad_account) === codeKey(ad_account)
    if (isSameAccount && row.source === source) return true
    const couldBeSource = row.source === source || row.source === null || source === null
    return (
      couldBeSource &&
      (isSameAccount || !row.ad_account || !ad_account) &&
      adKey(row) !== '' &&
      ads.has(adKey(row))
    )
  }
}

export async function settleAdDays(
  db: Db,
  documents: readonly AdDay[],
  context?: CommandContext,
): Promise<Outcome[]> {
  const rowsOf = ({ lines, ...scope }: AdDay): AdSpend[] =>
    lines.map((line) => spendRow({ ...scope, ...line }))
  const stored = await forKeys(
    documents.map(({ day }) => day),
    (days) => db.selectFrom('ad_spend').selectAll().where('business_date', 'in', days),
  )
  const ofDay = Map.groupBy(stored, (row) => row.business_date)
  const said = byId(documents.flatMap(rowsOf))

  function plan(document: AdDay): RowPlan {
    const before = byId((ofDay.get(document.day) ?? []).filter(replacedBy(document)))
    const dropped = [...before.values()].filter(({ id }) => !said.has(id))
    const changed = rowsOf(document).filter((row) => !isEmpty(differences(before.get(row.id) ?? {}, row)))
    if (dropped.length + changed.length === 0) return { verdict: 'unchanged', messages: [] }
    const params = { rows: dropped.length, amount: sum(dropped, (row) => row.amount) }
    const messages: Message[] = dropped.length > 0 ? [{ message_code: 'ads.replaced', params }] : []
    const changes = changesOf(
      { amount: sum([...before.values()], (row) => row.amount) },
      { amount: sum(document.lines, (line) => line.amount) },
    )
    const write = async (tx: Db): Promise<void> => {
      await forKeys(
        dropped.map(({ id }) => id),
        (ids) => tx.deleteFrom('ad_spend').where('id', 'in', ids),
      )
      await saveRows(tx, 'ad_spend', changed)
    }
    if (before.size === 0) return { verdict: 'created', messages, write }
    return { verdict: 'updated', messages, changes, write }
  }
  return settleRows(db, documents, plan, context)
}

export const previewAdSpend = query({
  name: 'imports.previewAdSpend',
  needs: Can.ManageAds,
  lane: 'files',
  reads: ['ad_spend'],
  input: AdBatch,
  run: (db, { documents }) => settleAdDays(db, documents),
})

export const recordAdSpend = command({
  name: 'imports.recordAdSpend',
  kind: 'online',
  needs: Can.ManageAds,
  input: AdBatch,
  run: (tx, { documents }, context) => settleAdDays(tx, documents, context),
})
