import { unique } from '@shared/collections'
import { Sharing } from '@shared/crm/rights'
import { refusal } from '@shared/failure'
import { z } from 'zod'
import { command } from '../../engine/entries'
import { Id } from '../../engine/fields'
import { readSight } from '../sight'
import { GivenValues } from './check-value'
import { type Draft, draftChange, draftNew, requireRecord, requireRight } from './draft'
import { checkSharing } from './sharing'
import { deleteRecords, writeDrafts } from './store'

const RecordIds = z.array(Id).min(1).max(1000).overwrite(unique)

const create = command({
  name: 'crm.createRecord',
  kind: 'request',
  needs: 'staff',
  input: z.strictObject({ table_id: Id, values: GivenValues, sharing: Sharing.prefault({}) }),
  async run(tx, { table_id, values, sharing }, context) {
    const sight = await readSight(tx, context)
    const draft = await draftNew(tx, { sight, now: context.now }, table_id, context.newId('record'), values)
    draft.record.sharing = await checkSharing(tx, context.shop, sharing, null)
    await writeDrafts(tx, context, [draft])
    return { id: draft.record.id }
  },
})

/** It writes only the fields that it names, so two people who edit different ones never overwrite each other. */
const update = command({
  name: 'crm.updateRecords',
  kind: 'request',
  needs: 'staff',
  input: z.strictObject({ record_ids: RecordIds, values: GivenValues }),
  async run(tx, { record_ids, values }, context) {
    const sight = await readSight(tx, context)
    const drafts: Draft[] = []
    for (const id of record_ids)
      drafts.push(
        await draftChange(tx, { sight, now: context.now }, await requireRecord(tx, sight, id), values),
      )
    await writeDrafts(tx, context, drafts)
    return { count: drafts.filter(({ changed }) => changed.length > 0).length }
  },
})

const remove = command({
  name: 'crm.deleteRecords',
  kind: 'request',
  needs: 'staff',
  input: z.strictObject({ record_ids: RecordIds }),
  async run(tx, { record_ids }, context) {
    const sight = await readSight(tx, context)
    for (const id of record_ids) requireRight(sight, await requireRecord(tx, sight, id), 'delete')
    await deleteRecords(tx, record_ids)
    return { count: record_ids.length }
  },
})

const share = command({
  name: 'crm.shareRecords',
  kind: 'online',
  needs: 'staff',
  input: z.strictObject({ record_ids: RecordIds, sharing: Sharing }),
  async run(tx, input, context) {
    const sight = await readSight(tx, context)
    for (const id of input.record_ids) {
      const record = await requireRecord(tx, sight, id)
      if (!sight.recordRights(record).customize) throw refusal('crm.errors.cannotShare')
      const sharing = await checkSharing(tx, context.shop, input.sharing, record.sharing)
      await tx.updateTable('crm_records').set({ sharing }).where('id', '=', id).execute()
    }
    return { count: input.record_ids.length }
  },
})

export const recordCommands = [create, update, remove, share]
