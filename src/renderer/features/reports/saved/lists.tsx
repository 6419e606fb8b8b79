import type { Dashboard } from '@core/reports/dashboards'
import type { FormulaView } from '@core/reports/formulas'
import type { SavedReport } from '@core/reports/saved'
import { columnKey, columnTitle } from '@shared/reports/columns'
import { DEFAULT_DATES, type ReportScope } from '@shared/reports/definition'
import { savedNotices } from '@shared/reports/saved'
import type { Translator } from '@shared/translator'
import type { ReactElement } from 'react'
import { useNavigate } from 'react-router'
import { call } from '../../../app/api'
import { formatRange } from '../../../app/days'
import { useTranslator } from '../../../app/translator'
import { dashboardLink, reportLink } from './links'
import { OwnedList } from './OwnedList'

const DATES_WIDTH = 170

export interface Shelf {
  reports: SavedReport[]
  dashboards: Dashboard[]
  formulas: FormulaView[]
}

function datesText({ dates = DEFAULT_DATES }: ReportScope, { t }: Translator): string {
  return typeof dates === 'string' ? t(`common.dates.${dates}`) : formatRange(dates)
}

/** As "Revenue, Orders by Day". */
export function reportSummary({ definition }: SavedReport, translator: Translator): string {
  if (!definition) return ''
  const { t } = translator
  const groupings = [definition.group_by, definition.then_by].flatMap((one) => one ?? [])
  return t('savedReports.summary', {
    columns: definition.columns.map((column) => columnTitle(column, translator)).join(', '),
    groupings: groupings.map((one) => t(`reports.groupings.${one}`)).join(' × '),
  })
}

export function dashboardSummary({ layout }: Dashboard, { reports }: Shelf): string {
  return layout.cards.map((card) => reports.find(({ id }) => id === card.report_id)?.name).join(', ')
}

function removeQuestion(
  name: string,
  users: { name: string }[],
  used: 'onDashboards' | 'inReports',
  { t }: Translator,
): string {
  const names = users.map((user) => user.name).join(', ')
  return [t('savedReports.removeQuestion', { name }), names && t(`savedReports.${used}`, { names })].join(' ')
}

export function ReportList({ items, shelf }: { items: SavedReport[]; shelf: Shelf }): ReactElement {
  const translator = useTranslator()
  const { t } = translator
  const navigate = useNavigate()
  const content = (report: SavedReport): ReactElement => (
    <>
      <div className="owned-summary">{reportSummary(report, translator)}</div>
      <div className="saved-notice">{savedNotices(report, translator).join(' ')}</div>
    </>
  )
  const showing = ({ id }: SavedReport): Dashboard[] =>
    shelf.dashboards.filter(({ layout }) => layout.cards.some((card) => card.report_id === id))
  return (
    <OwnedList
      items={items}
      columns={[
        { title: t('savedReports.content'), render: content },
        {
          title: t('savedReports.dates'),
          width: DATES_WIDTH,
          render: ({ definition }) => definition && datesText(definition, translator),
        },
      ]}
      isClosed={({ definition }) => !definition}
      onOpen={({ id }) => navigate(reportLink(id))}
      save={({ definition }, name, of) =>
        call('reports.save', { of, name, definition: (!of && definition) || undefined })
      }
      removeQuestion={(report) => removeQuestion(report.name, showing(report), 'onDashboards', translator)}
      remove={(of) => call('reports.removeSaved', of)}
    />
  )
}

export function DashboardList({ items, shelf }: { items: Dashboard[]; shelf: Shelf }): ReactElement {
  const translator = useTranslator()
  const { t } = translator
  const navigate = useNavigate()
  const content = (dashboard: Dashboard): ReactElement => (
    <div className="owned-summary">{dashboardSummary(dashboard, shelf)}</div>
  )
  return (
    <OwnedList
      items={items}
      columns={[
        { title: t('savedReports.tabs.reports'), render: content },
        {
          title: t('savedReports.dates'),
          width: DATES_WIDTH,
          render: ({ layout }) => datesText(layout.scope, translator),
        },
      ]}
      onOpen={({ id }) => navigate(dashboardLink(id))}
      save={({ layout }, name, of) => call('reports.saveDashboard', { of, name, layout })}
      removeQuestion={({ name }) => t('savedReports.dashboard.removeQuestion', { name })}
      remove={(of) => call('reports.removeDashboard', of)}
    />
  )
}

interface FormulaListProps {
  items: FormulaView[]
  shelf: Shelf
  onOpen(formula: FormulaView): void
}

export function FormulaList({ items, shelf, onOpen }: FormulaListProps): ReactElement {
  const translator = useTranslator()
  const { t } = translator
  const using = ({ id }: FormulaView): SavedReport[] =>
    shelf.reports.filter(({ definition }) => definition?.columns.map(columnKey).includes(id))
  return (
    <OwnedList
      items={items}
      columns={[
        {
          title: t('savedReports.formula.expression'),
          render: ({ expression }) => <code>{expression}</code>,
        },
        {
          title: t('savedReports.formula.unit'),
          width: DATES_WIDTH,
          render: ({ unit }) => t(`savedReports.formula.units.${unit}`),
        },
      ]}
      onOpen={onOpen}
      save={({ expression, unit }, name, of) => call('reports.saveFormula', { of, name, expression, unit })}
      removeQuestion={(formula) => removeQuestion(formula.name, using(formula), 'inReports', translator)}
      remove={(of) => call('reports.removeFormula', of)}
    />
  )
}
