import { Stopwatch } from '@blueprintjs/icons'
import type { Pace } from '@core/packing/pace'
import { MISSING_VALUE } from '@shared/display'
import { BREAK_MINUTES, PACE_FIGURES } from '@shared/packing'
import { type ReactElement, useState } from 'react'
import { useRead } from '../../app/api'
import { formatDay } from '../../app/days'
import { useTranslator } from '../../app/translator'
import { type DateChoice, DateRangeButton, useDayRange } from '../../ui/DateRangeButton'
import { EmptyState } from '../../ui/EmptyState'
import { Page, Section } from '../../ui/Page'
import { ExportButton } from '../exporting/ExportButton'
import './record.css'

/** The workbook has them all. */
const DAYS_SHOWN = 300

function PaceRow({ label, pace }: { label: string; pace: Pace }): ReactElement {
  const { quantity } = useTranslator()
  return (
    <tr>
      <td>{label}</td>
      {PACE_FIGURES.map((figure) => (
        <td key={figure} className="figure">
          {pace[figure] === null ? MISSING_VALUE : quantity(pace[figure])}
        </td>
      ))}
    </tr>
  )
}

interface PaceTableProps {
  title: string
  rows: (Pace & { packer_id: string; name: string; day?: string })[]
  total?: Pace
}

function PaceTable({ title, rows, total }: PaceTableProps): ReactElement {
  const { t } = useTranslator()
  return (
    <Section title={title}>
      <table className="lines" aria-label={title}>
        <thead>
          <tr>
            <th>{t('packing.packer')}</th>
            {PACE_FIGURES.map((figure) => (
              <th key={figure} className="figure">
                {t(`packing.pace.${figure}`)}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map((row) => (
            <PaceRow
              key={row.packer_id + row.day}
              label={row.day ? `${formatDay(row.day)} · ${row.name}` : row.name}
              pace={row}
            />
          ))}
        </tbody>
        {total && (
          <tfoot>
            <PaceRow label={t('reports.total')} pace={total} />
          </tfoot>
        )}
      </table>
    </Section>
  )
}

export default function PacePage(): ReactElement {
  const { t } = useTranslator()
  const [choice, setChoice] = useState<DateChoice>('today')
  const range = useDayRange(choice)
  const { data: report } = useRead('packing.pace', range, { keepPrevious: true })
  const actions = (
    <>
      <DateRangeButton value={choice} onChange={setChoice} />
      <ExportButton
        kind="packers"
        input={(file) => ({ file, ...range })}
        disabled={!report?.packers.length}
      />
    </>
  )
  return (
    <Page title={t('packing.pace.title')} actions={actions} scrolls>
      {report?.packers.length === 0 && (
        <EmptyState icon={<Stopwatch />} title={t('packing.pace.empty')} hint={t('packing.pace.emptyHint')} />
      )}
      {report && report.packers.length > 0 && (
        <div className="pack-pace">
          <PaceTable title={t('packing.pace.byPacker')} rows={report.packers} total={report.total} />
          <p className="muted">{t('packing.pace.method', { minutes: BREAK_MINUTES })}</p>
          {(!range.from || range.from !== range.to) && (
            <PaceTable title={t('packing.pace.byDay')} rows={report.days.slice(0, DAYS_SHOWN)} />
          )}
          {report.days.length > DAYS_SHOWN && <p className="muted">{t('packing.pace.more')}</p>}
        </div>
      )}
    </Page>
  )
}
