import { Button, HTMLSelect } from '@blueprintjs/core'
import { TickCircle } from '@blueprintjs/icons'
import type { OverdueParcel } from '@core/returns/overdue'
import { Can } from '@shared/permissions'
import type { Translator } from '@shared/translator'
import { type ReactElement, useMemo, useState } from 'react'
import { useNavigate } from 'react-router'
import { create } from 'zustand'
import { useMay } from '../../../app/session'
import { useTranslator } from '../../../app/translator'
import { type DataColumn, DataTable } from '../../../ui/DataTable'
import { EmptyState } from '../../../ui/EmptyState'
import { Badge, DocumentNumber } from '../../../ui/labels'
import { QuantityInput } from '../../../ui/NumberInput'
import { FilterBar, Page } from '../../../ui/Page'
import { useRowWindow } from '../../../ui/use-row-window'
import { WriteOffDialog } from '../../carriers/shipment-dialogs'
import { ExportButton } from '../../exporting/ExportButton'
import { orderLink } from '../../orders/detail/links'
import '../../handover/handover.css'

const MAX_DAYS = 3650

/** Outlives the page, so that the list is as it was left after a visit to an order. */
const useFilter = create<{ days: number; carrier?: number | string }>(() => ({ days: 7 }))

function columnsOf(
  { t, amount, quantity, dateTime }: Translator,
  onClaim: (row: OverdueParcel) => void,
): DataColumn<OverdueParcel>[] {
  return [
    {
      id: 'number',
      title: t('handover.order'),
      width: 116,
      render: (row) => <DocumentNumber number={row.display_id} />,
    },
    {
      id: 'carrier',
      title: t('carriers.carrier'),
      width: 140,
      grows: true,
      render: (row) => row.carrier_name,
    },
    {
      id: 'tracking',
      title: t('handover.tracking'),
      width: 150,
      render: (row) => <span className="digits">{row.tracking}</span>,
    },
    { id: 'buyer', title: t('handover.buyer'), width: 130, grows: true, render: (row) => row.bill_full_name },
    {
      id: 'since',
      title: t('receiving.overdue.since'),
      width: 140,
      render: (row) => <span className="muted digits">{dateTime(row.since)}</span>,
    },
    {
      id: 'days',
      title: t('receiving.overdue.days'),
      width: 80,
      isFigure: true,
      render: (row) => <b>{quantity(row.days)}</b>,
    },
    {
      id: 'value',
      title: t('receiving.overdue.value'),
      width: 110,
      isFigure: true,
      render: (row) => amount(row.total_price - row.discount),
    },
    {
      id: 'claim',
      title: t('receiving.overdue.claimed'),
      width: 150,
      isFigure: true,
      render: (row) =>
        row.claimed === null ? (
          <Button
            size="small"
            variant="minimal"
            intent="primary"
            text={t('receiving.overdue.claim')}
            onClick={() => onClaim(row)}
          />
        ) : (
          <Badge tone="warn">{amount(row.claimed)}</Badge>
        ),
    },
  ]
}

export default function OverduePage(): ReactElement {
  const translator = useTranslator()
  const { t, quantity } = translator
  const navigate = useNavigate()
  const filter = useFilter()
  const [typedDays, setTypedDays] = useState<number | null>(filter.days)
  const [claiming, setClaiming] = useState<OverdueParcel>()
  const mayExport = useMay(Can.ExportOrders)
  const source = useRowWindow('returns.overdue', filter)
  const columns = useMemo(() => columnsOf(translator, setClaiming), [translator])
  const carriers = source.result?.carriers ?? []

  function changeDays(days: number | null): void {
    setTypedDays(days)
    if (days !== null && Number.isInteger(days) && days >= 0 && days <= MAX_DAYS)
      useFilter.setState({ days, carrier: undefined })
  }

  const options = carriers.map(({ name, count }, value) => ({
    value,
    label: `${name || t('handover.noCarrier')} (${quantity(count)})`,
  }))
  return (
    <Page
      title={t('receiving.overdue.title')}
      actions={mayExport && <ExportButton kind="overdue" input={(file) => ({ file, ...filter })} />}
    >
      <FilterBar>
        <label htmlFor="overdue-days">{t('receiving.overdue.moreThan')}</label>
        <span className="dock-days">
          <QuantityInput
            id="overdue-days"
            intent={typedDays === filter.days ? 'none' : 'danger'}
            value={typedDays}
            onValueChange={changeDays}
          />
        </span>
        <HTMLSelect
          aria-label={t('carriers.carrier')}
          options={[{ value: -1, label: t('receiving.overdue.anyCarrier') }, ...options]}
          value={carriers.findIndex(({ key }) => key === filter.carrier)}
          onChange={({ target }) => useFilter.setState({ carrier: carriers[Number(target.value)]?.key })}
        />
        <span className="grow" />
        {source.result && <b role="status">{t('receiving.overdue.summary', source.result)}</b>}
      </FilterBar>
      <DataTable
        label={t('receiving.overdue.title')}
        columns={columns}
        source={source}
        onOpen={(row) => (row.claimed === null ? setClaiming(row) : navigate(orderLink(row.id)))}
        empty={<EmptyState icon={<TickCircle />} title={t('receiving.overdue.none')} />}
      />
      {claiming && <WriteOffDialog order={claiming} onClose={() => setClaiming(undefined)} />}
    </Page>
  )
}
