import { Box } from '@blueprintjs/icons'
import type { WriteOffRow } from '@core/outgoing/write-offs'
import { WRITE_OFF_CAUSES } from '@shared/goods/defect'
import { Can } from '@shared/permissions'
import { type ReactElement, useState } from 'react'
import { useMay } from '../../app/session'
import { useTranslator } from '../../app/translator'
import { type DataColumn, DataTable } from '../../ui/DataTable'
import { type DateChoice, DateRangeButton, useDayRange } from '../../ui/DateRangeButton'
import { EmptyState } from '../../ui/EmptyState'
import { FilterBar, Page } from '../../ui/Page'
import { SearchInput } from '../../ui/SearchInput'
import { useRowWindow } from '../../ui/use-row-window'
import { ExportButton } from '../exporting/ExportButton'
import { ViewSwitch } from '../goods/ViewSwitch'
import { WarehouseFilter } from '../products/WarehouseFilter'
import { ListTotals, variationColumns } from './parts'
import { WriteOffPanel } from './WriteOffPanel'

function useColumns(): DataColumn<WriteOffRow>[] {
  const { t, quantity, amount } = useTranslator()
  const showsCost = useMay(Can.ViewCost)
  const columns: (DataColumn<WriteOffRow> | false)[] = [
    ...variationColumns(t),
    ...WRITE_OFF_CAUSES.map((cause) => ({
      id: cause,
      title: t(`outgoing.writeOffs.causes.${cause}`),
      width: cause === 'return' || cause === 'transit' ? 120 : 82,
      isFigure: true,
      render: (row: WriteOffRow) => row.causes[cause] > 0 && quantity(row.causes[cause]),
    })),
    {
      id: 'quantity',
      title: t('outgoing.writeOffs.total'),
      width: 72,
      isFigure: true,
      render: (row) => <b>{quantity(row.quantity)}</b>,
    },
    showsCost && {
      id: 'value',
      title: t('outgoing.cost'),
      width: 110,
      isFigure: true,
      render: (row) => amount(row.value ?? 0),
    },
  ]
  return columns.flatMap((column) => column || [])
}

/** Everything that left stock as faulty or lost, whichever document says so. */
export function WriteOffsPage(): ReactElement {
  const { t } = useTranslator()
  const [search, setSearch] = useState('')
  const [dates, setDates] = useState<DateChoice>('allTime')
  const [warehouse_id, setWarehouse] = useState<string>()
  const [open, setOpen] = useState<WriteOffRow>()
  const filter = { search, warehouse_id, ...useDayRange(dates) }
  const source = useRowWindow('outgoing.writeOffs', filter)
  const actions = (
    <>
      <ViewSwitch kind="defect" title="outgoing.writeOffs.title" />
      <ExportButton kind="writeOffs" input={(file) => ({ file, filter })} />
    </>
  )
  return (
    <Page title={t('outgoing.defect.title')} actions={actions}>
      <FilterBar>
        <SearchInput value={search} placeholder={t('outgoing.writeOffs.search')} onChange={setSearch} />
        <DateRangeButton value={dates} onChange={setDates} />
        <WarehouseFilter value={warehouse_id} onChange={setWarehouse} />
        <ListTotals totals={source.result} />
      </FilterBar>
      <DataTable
        label={t('outgoing.writeOffs.title')}
        columns={useColumns()}
        source={source}
        openId={open?.id}
        onOpen={(row) => setOpen(row)}
        empty={
          <EmptyState icon={<Box />} title={t(search ? 'common.noResults' : 'outgoing.writeOffs.empty')} />
        }
      />
      {open && (
        <WriteOffPanel variation={open.variation} filter={filter} onClose={() => setOpen(undefined)} />
      )}
    </Page>
  )
}
