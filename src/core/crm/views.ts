import { sortedByName } from '@shared/collections'
import { customizesItem, itemOf, Sharing, seesItem } from '@shared/crm/rights'
import { ViewDefinition } from '@shared/crm/views'
import { refusal } from '@shared/failure'
import { z } from 'zod'
import { command, query } from '../engine/entries'
import { Id, text } from '../engine/fields'
import { saveRows } from '../engine/rows'
import type { Db } from '../tables'
import { SCHEMA_READS } from './listing/queries'
import { checkSharing } from './records/sharing'
import { readSight, type Sight } from './sight'
import type { CrmTables } from './tables'

export interface SavedView {
  id: string
  name: string
  definition: ViewDefinition
  sharing: Sharing
  may_customize: boolean
}

/** Without the fields that the reader does not see. Undefined if it filters by one, since it would then list other records. */
function asSeenBy(sight: Sight, definition: ViewDefinition): ViewDefinition | undefined {
  const isSeen = (id: string): boolean => {
    const field = sight.schema.fields.get(id)
    return field !== undefined && sight.seesField(field)
  }
  const { filter, field_ids, group_by } = definition
  const conditions = filter.conditions.filter(
    ({ field_id }) => sight.schema.fields.get(field_id)?.is_removed === false,
  )
  if (!conditions.every(({ field_id }) => isSeen(field_id))) return undefined
  const sort = filter.sort && isSeen(filter.sort.field_id) ? filter.sort : null
  return {
    ...definition,
    filter: { ...filter, conditions, sort },
    field_ids: field_ids.filter(isSeen),
    group_by: isSeen(group_by) ? group_by : '',
  }
}

async function requireOwnView(db: Db, sight: Sight, id: string): Promise<CrmTables['crm_views']> {
  const view = await db.selectFrom('crm_views').selectAll().where('id', '=', id).executeTakeFirst()
  if (!view || !sight.seesRecord(view)) throw refusal('crm.errors.noView')
  if (!customizesItem(itemOf(view), sight.person)) throw refusal('crm.errors.notYourView')
  return view
}

const views = query({
  name: 'crm.views',
  needs: 'staff',
  reads: [...SCHEMA_READS, 'crm_views'],
  input: z.strictObject({ table_id: Id }),
  async run(db, { table_id }, context): Promise<SavedView[]> {
    const sight = await readSight(db, context)
    sight.requireTable(table_id, 'see')
    const rows = await db
      .selectFrom('crm_views')
      .selectAll()
      .where('table_id', '=', table_id)
      .orderBy('id')
      .execute()
    return sortedByName(rows).flatMap((row) => {
      const [item, definition] = [itemOf(row), asSeenBy(sight, JSON.parse(row.definition))]
      if (!definition || !seesItem(item, sight.person)) return []
      return {
        id: row.id,
        name: row.name,
        definition,
        sharing: item.sharing,
        may_customize: customizesItem(item, sight.person),
      }
    })
  },
})

const saveView = command({
  name: 'crm.saveView',
  kind: 'online',
  needs: 'staff',
  input: z.strictObject({
    table_id: Id,
    view_id: Id.optional(),
    name: text(60).min(1),
    definition: ViewDefinition,
    sharing: Sharing.prefault({}),
  }),
  async run(tx, { table_id, view_id, name, definition, sharing }, context) {
    const sight = await readSight(tx, context)
    sight.requireTable(table_id, 'see')
    const before = view_id ? await requireOwnView(tx, sight, view_id) : undefined
    if (before && before.table_id !== table_id) throw refusal('crm.errors.noView')
    for (const { field_id } of definition.filter.conditions) sight.requireField(table_id, field_id)
    const view = {
      id: before?.id ?? context.newId(),
      table_id,
      name,
      definition: JSON.stringify(definition),
      sharing: await checkSharing(tx, context.shop, sharing, before?.sharing ?? null),
      created_by: before?.created_by ?? context.actor.id,
    }
    await saveRows(tx, 'crm_views', [view])
    return { id: view.id }
  },
})

const removeView = command({
  name: 'crm.removeView',
  kind: 'online',
  needs: 'staff',
  input: z.strictObject({ view_id: Id }),
  async run(tx, { view_id }, context) {
    await requireOwnView(tx, await readSight(tx, context), view_id)
    await tx.deleteFrom('crm_views').where('id', '=', view_id).execute()
    return { id: view_id }
  },
})

export const viewEntries = [views, saveView, removeView]
