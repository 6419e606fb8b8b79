import { sortedByName } from '@shared/collections'
import { QUICK_RANGE_NAMES } from '@shared/dates'
import { fieldRefusal } from '@shared/failure'
import { Can } from '@shared/permissions'
import { codeKey } from '@shared/text'
import { z } from 'zod'
import { command, query } from '../engine/entries'
import { Day, Id, NoInput, text } from '../engine/fields'
import { saveRows } from '../engine/rows'
import { Criteria } from './filter'

const ViewLayout = z.strictObject({
  status: z.int().optional(),
  search: text(200),
  /** A quick choice is kept by its name, so that "today" moves on. */
  dates: z.union([z.enum(['allTime', ...QUICK_RANGE_NAMES]), z.strictObject({ from: Day, to: Day })]),
  oldest_first: z.boolean(),
  criteria: Criteria,
  columns: z.array(text(50)).min(1).max(100),
})

export type ViewLayout = z.output<typeof ViewLayout>

const list = query({
  name: 'orders.listViews',
  needs: Can.ManageOrders,
  reads: ['order_views'],
  input: NoInput,
  async run(db): Promise<{ id: string; name: string; layout: ViewLayout }[]> {
    const rows = sortedByName(await db.selectFrom('order_views').selectAll().orderBy('id').execute())
    return rows.map((row) => ({ ...row, layout: JSON.parse(row.layout) }))
  },
})

/** Views belong to the shop, so that the owner can lay one out for everyone. */
const save = command({
  name: 'orders.saveView',
  kind: 'online',
  needs: Can.ManageOrders,
  input: z.strictObject({ id: Id.optional(), name: text(60).min(1), layout: ViewLayout }),
  async run(tx, input, { newId }) {
    const views = await tx.selectFrom('order_views').select(['id', 'name']).execute()
    if (views.some((view) => view.id !== input.id && codeKey(view.name) === codeKey(input.name))) {
      throw fieldRefusal('name', 'errors.nameInUse')
    }
    const id = input.id ?? newId()
    await saveRows(tx, 'order_views', [{ id, name: input.name, layout: JSON.stringify(input.layout) }])
    return { id }
  },
})

const remove = command({
  name: 'orders.removeView',
  kind: 'online',
  needs: Can.ManageOrders,
  input: z.strictObject({ id: Id }),
  async run(tx, { id }) {
    await tx.deleteFrom('order_views').where('id', '=', id).execute()
    return { id }
  },
})

export const viewEntries = [list, save, remove]
