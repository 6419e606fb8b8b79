import { Headset } from '@blueprintjs/icons'
import { INSPECTION_VERDICTS, type InspectionVerdict } from '@shared/calls'
import { Can } from '@shared/permissions'
import type { Translator } from '@shared/translator'
import { type ReactElement, useState } from 'react'
import { type ResultOf, useRead } from '../../app/api'
import { useMay } from '../../app/session'
import { useTranslator } from '../../app/translator'
import { type DataColumn, DataTable } from '../../ui/DataTable'
import { EmptyState } from '../../ui/EmptyState'
import { DocumentNumber } from '../../ui/labels'
import { FilterBar, Page } from '../../ui/Page'
import { useRowWindow } from '../../ui/use-row-window'
import { ExportListButton } from '../exporting/ExportButton'
import { OrderPanel } from '../orders/detail/OrderPanel'
import { useMembers } from '../staff/members'
import { FilterChoice, VerdictBadge, When } from './parts'

function inspectionColumns({ t }: Translator): DataColumn<ResultOf<'inspections.page'>['rows'][number]>[] {
  return [
    {
      id: 'order',
      title: t('logFields.order_id'),
      width: 116,
      render: (row) => <DocumentNumber number={row.display_id} />,
    },
    {
      id: 'name',
      title: t('calls.fields.customer'),
      width: 130,
      grows: true,
      render: (row) => row.bill_full_name,
    },
    {
      id: 'verdict',
      title: t('logFields.verdict'),
      width: 130,
      render: (row) => <VerdictBadge verdict={row.verdict} />,
    },
    { id: 'inspector', title: t('logFields.inspector_id'), width: 140, render: (row) => row.inspector_name },
    { id: 'assignee', title: t('logFields.assignee_id'), width: 140, render: (row) => row.assignee_name },
    { id: 'note', title: t('common.note'), width: 220, grows: true, render: (row) => row.note },
    { id: 'at', title: t('systemLog.when'), width: 136, render: (row) => <When at={row.at} /> },
  ]
}

export default function InspectionsPage(): ReactElement {
  const translator = useTranslator()
  const { t } = translator
  const [filter, setFilter] = useState<{ inspector_id?: string; verdict?: InspectionVerdict | null }>({})
  const [openId, setOpenId] = useState<string>()
  const source = useRowWindow('inspections.page', filter)
  const listed = useRead('shop.settings', {}).data?.call_inspection_configs.staff_users ?? []
  const inspectors = (useMembers() ?? []).filter(({ id }) => listed.includes(id))
  const title = t('calls.inspection.title')
  return (
    <Page
      title={title}
      actions={
        useMay(Can.ExportOrders) && <ExportListButton list="inspections.page" input={filter} title={title} />
      }
    >
      <FilterBar>
        <FilterChoice
          label={t('logFields.inspector_id')}
          value={filter.inspector_id}
          choices={inspectors.map(({ id, name }) => ({ value: id, label: name }))}
          onChange={(inspector_id) => setFilter({ ...filter, inspector_id })}
        />
        <FilterChoice
          label={t('logFields.verdict')}
          value={filter.verdict}
          choices={[null, ...INSPECTION_VERDICTS].map((value) => ({
            value,
            label: t(`calls.inspection.verdicts.${value ?? 'none'}`),
          }))}
          onChange={(verdict) => setFilter({ ...filter, verdict })}
        />
      </FilterBar>
      <DataTable
        label={title}
        columns={inspectionColumns(translator)}
        source={source}
        openId={openId}
        onOpen={(row) => setOpenId(row.id)}
        empty={
          <EmptyState
            icon={<Headset />}
            title={t('calls.inspection.empty')}
            hint={t('calls.inspection.emptyHint')}
          />
        }
      />
      {openId && <OrderPanel orderId={openId} onClose={() => setOpenId(undefined)} />}
    </Page>
  )
}
