import { Import } from '@blueprintjs/icons'
import type { ListFilters } from '@main/spreadsheets/export/lists'
import { describeFailure } from '@shared/failure-text'
import { Can } from '@shared/permissions'
import type { Translate } from '@shared/translator'
import type { ReactElement } from 'react'
import { useMay } from '../../app/session'
import { useTranslator } from '../../app/translator'
import { EmptyState } from '../../ui/EmptyState'
import { Badge } from '../../ui/labels'
import { Section } from '../../ui/Page'
import { ProgressLine } from '../../ui/ProgressLine'
import { ExportListButton } from '../exporting/ExportButton'
import { GROUPS, groupOf, type Row, TONES, useIntake } from './intake'
import { WaybillCard } from './WaybillCard'

function inWords(row: Row, t: Translate): ListFilters['waybills.takenIn']['rows'][number] {
  return {
    file_name: row.file_name,
    pages: row.labels.map(({ page }) => page).join(', '),
    outcome: t(`waybills.outcomes.${row.outcome}`),
    tracking: row.tracking,
    orders: row.orders.map((order) => order.display_id).join(', '),
    buyers: row.orders.map((order) => order.bill_full_name).join(', '),
  }
}

/** What became of the last drop, with what needs a person first. */
export function IntakeResults(): ReactElement {
  const translator = useTranslator()
  const { t, quantity } = translator
  const { rows, refusals, running } = useIntake()
  const mayExport = useMay(Can.ExportOrders)
  const rowsOf = Object.groupBy(rows, (row) => groupOf(row.outcome))
  return (
    <>
      {running && <ProgressLine progress={running.progress} onCancel={() => running.controller.abort()} />}
      {refusals.map(({ key, file_name, failure }) => (
        <div className="notice tone-bad" role="alert" key={key}>
          <b>{file_name}</b>
          {describeFailure(failure, translator)
            .map(({ text }) => text)
            .join(' ')}
        </div>
      ))}
      {rows.length === 0 && !running && (
        <div className="waybill-drop">
          <EmptyState icon={<Import />} title={t('waybills.drop.title')} hint={t('waybills.drop.hint')} />
        </div>
      )}
      {rows.length > 0 && (
        <div className="row waybill-summary" role="status">
          {GROUPS.map((group) => (
            <Badge key={group} tone={rowsOf[group] ? TONES[group] : 'plain'}>
              {`${t(`waybills.groups.${group}`)}: ${quantity(rowsOf[group]?.length ?? 0)}`}
            </Badge>
          ))}
          <span className="grow" />
          {mayExport && !running && (
            <ExportListButton
              list="waybills.takenIn"
              input={{ rows: rows.map((row) => inWords(row, t)) }}
              title={t('waybills.title')}
            />
          )}
        </div>
      )}
      {GROUPS.toReversed().map(
        (group) =>
          rowsOf[group] && (
            <Section key={group} title={t(`waybills.groups.${group}`)}>
              <ul className="waybill-cards">
                {rowsOf[group].map((row) => (
                  <WaybillCard key={row.key} row={row} />
                ))}
              </ul>
            </Section>
          ),
      )}
    </>
  )
}
