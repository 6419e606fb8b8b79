import type { TableView } from '@core/crm/design/describe'
import { isComplete, TESTS_OF_KIND } from '@shared/crm/conditions'
import { isOneChoice, kindOf } from '@shared/crm/fields'
import { type RecordFilter, type ViewDefinition, WHOLE_TABLE } from '@shared/crm/views'
import { create } from 'zustand'

export interface OpenView {
  /** The saved view that it began as. */
  view_id?: string
  definition: ViewDefinition
}

/** How each table was last looked at, by its id. */
const useOpenViews = create<Record<string, OpenView>>(() => ({}))

export function openView(tableId: string, view: OpenView): void {
  useOpenViews.setState({ [tableId]: view })
}

export function showLinked(tableId: string, field_id: string, id: string): void {
  const filter: RecordFilter = {
    ...WHOLE_TABLE.filter,
    conditions: [{ field_id, test: 'any_of', value: [id] }],
  }
  openView(tableId, { definition: { ...WHOLE_TABLE, filter } })
}

/** A field may have been removed, hidden or given another type since a view named it. */
function fitted(definition: ViewDefinition, { fields }: TableView): ViewDefinition {
  const fieldOf = (id: string | undefined): TableView['fields'][number] | undefined =>
    fields.find((field) => field.id === id)
  const { filter } = definition
  const conditions = filter.conditions.filter(({ field_id, test }) => {
    const field = fieldOf(field_id)
    return field && TESTS_OF_KIND[kindOf(field)].some((one) => one === test)
  })
  const groupable = fields.filter((field) => isOneChoice(field.type))
  const group_by = (groupable.find(({ id }) => id === definition.group_by) ?? groupable[0])?.id ?? ''
  return {
    ...definition,
    filter: { ...filter, conditions, sort: fieldOf(filter.sort?.field_id) ? filter.sort : null },
    field_ids: definition.field_ids.filter(fieldOf),
    group_by,
  }
}

export function useOpenView(table: TableView): OpenView {
  const view = useOpenViews((views) => views[table.id])
  return { view_id: view?.view_id, definition: fitted(view?.definition ?? WHOLE_TABLE, table) }
}

export type Listing = RecordFilter & { table_id: string; field_ids: string[] }

/** What the shop is asked. A condition that is still being typed is left out, so that the list stays where it is. */
export function listingOf(table_id: string, { filter, field_ids }: ViewDefinition): Listing {
  return {
    ...filter,
    search: filter.search.trim(),
    conditions: filter.conditions.filter(isComplete),
    table_id,
    field_ids,
  }
}
