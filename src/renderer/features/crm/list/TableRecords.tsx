import { Button, ButtonGroup, HTMLSelect } from '@blueprintjs/core'
import { ColumnLayout, List, PanelTable, Search } from '@blueprintjs/icons'
import type { TableView } from '@core/crm/design/describe'
import { isOneChoice } from '@shared/crm/fields'
import { readCrmLink } from '@shared/crm/links'
import { type ViewDefinition, WHOLE_TABLE } from '@shared/crm/views'
import type { ReactElement } from 'react'
import { useTranslator } from '../../../app/translator'
import { ColumnsButton } from '../../../ui/ColumnsButton'
import { EmptyState } from '../../../ui/EmptyState'
import { FilterBar } from '../../../ui/Page'
import { SearchInput } from '../../../ui/SearchInput'
import { FilterButton, SortButton } from '../filter/FilterButtons'
import { useCrmAddress } from '../use-crm-address'
import { Board } from './Board'
import { RecordList, type RecordsProps } from './RecordList'
import { ViewsButton } from './ViewsButton'
import { listingOf, openView, useOpenView } from './view-state'

/** One table as a list or a board, under its filters. */
export function TableRecords({
  table,
  ...opening
}: { table: TableView } & Pick<RecordsProps, 'openId' | 'onOpen'>): ReactElement {
  const { t } = useTranslator()
  const { open } = useCrmAddress()
  const view = useOpenView(table)
  const { definition } = view
  const { filter, field_ids, kind } = definition
  const change = (changed: Partial<ViewDefinition>): void =>
    openView(table.id, { ...view, definition: { ...definition, ...changed } })
  const listing = listingOf(table.id, definition)
  const fields =
    field_ids.length > 0
      ? field_ids.flatMap((id) => table.fields.find((field) => field.id === id) ?? [])
      : table.fields
  const groupable = table.fields.filter((field) => isOneChoice(field.type))
  const grouping = groupable.find(({ id }) => id === definition.group_by)
  const filtering = {
    fields: table.fields,
    filter,
    onChange: (changed: typeof filter) => change({ filter: changed }),
  }
  const named = (all: typeof fields): { id: string; title: string }[] =>
    all.map(({ id, name }) => ({ id, title: name }))

  function searchFor(search: string): void {
    const link = readCrmLink(search)
    if (link) open(link.tableId, link.recordId)
    else change({ filter: { ...filter, search } })
  }

  const empty =
    listing.search || listing.is_mine || listing.conditions.length > 0 ? (
      <EmptyState icon={<Search />} title={t('common.noResults')}>
        <Button text={t('crm.filter.clear')} onClick={() => change({ filter: WHOLE_TABLE.filter })} />
      </EmptyState>
    ) : (
      <EmptyState
        icon={<PanelTable />}
        title={t('crm.empty')}
        hint={table.rights.create ? t('crm.emptyHint') : undefined}
      />
    )
  const records = { table, listing, fields, empty, ...opening }
  return (
    <>
      <FilterBar>
        <ViewsButton tableId={table.id} view={view} />
        <div className="crm-search">
          <SearchInput value={filter.search} placeholder={t('crm.search')} onChange={searchFor} />
        </div>
        <FilterButton {...filtering} />
        <SortButton {...filtering} />
        <span className="grow" />
        {kind === 'board' && groupable.length > 1 && (
          <HTMLSelect
            className="crm-short"
            aria-label={t('crm.board.groupBy')}
            value={definition.group_by}
            options={groupable.map(({ id, name }) => ({ value: id, label: name }))}
            onChange={({ target }) => change({ group_by: target.value })}
          />
        )}
        <ButtonGroup>
          <Button
            icon={<List />}
            active={kind === 'list'}
            title={t('crm.views.list')}
            aria-label={t('crm.views.list')}
            onClick={() => change({ kind: 'list' })}
          />
          <Button
            icon={<ColumnLayout />}
            active={kind === 'board'}
            title={t('crm.views.board')}
            aria-label={t('crm.views.board')}
            onClick={() => change({ kind: 'board' })}
          />
        </ButtonGroup>
        <ColumnsButton
          all={named(table.fields)}
          shown={named(fields)}
          onChange={(ids) => change({ field_ids: ids })}
          onReset={() => change({ field_ids: [] })}
        />
      </FilterBar>
      {kind === 'list' && <RecordList {...records} />}
      {kind === 'board' && grouping && <Board key={grouping.id} {...records} grouping={grouping} />}
      {kind === 'board' && !grouping && (
        <EmptyState icon={<ColumnLayout />} title={t('crm.errors.notGroupable')} />
      )}
    </>
  )
}
