import { type Pace, paceReport } from '@core/packing/pace'
import type { DayRange } from '@shared/dates'
import { BREAK_MINUTES, PACE_FIGURES } from '@shared/packing'
import { daysText } from '@shared/reports/days-text'
import type { Column, Sheet, Value } from '../write/sheet'
import { captionOf, type ExportContext } from './control-totals'

function cells(pace: Pace): Value[] {
  return PACE_FIGURES.map((figure) => pace[figure])
}

export async function packerSheets(range: DayRange, context: ExportContext): Promise<Sheet[]> {
  const { t } = context.translator
  const { packers, days, total } = await paceReport(context.db, range, context)
  const caption = [
    ...captionOf(t('packing.pace.title'), context),
    daysText(range, context.translator),
    t('packing.pace.method', { minutes: BREAK_MINUTES }),
  ]
  const columns: Column[] = [
    { title: t('packing.packer'), type: 'text', width: 28 },
    ...PACE_FIGURES.map(
      (figure): Column => ({ title: t(`packing.pace.${figure}`), type: 'number', width: 18 }),
    ),
  ]
  return [
    {
      name: t('packing.pace.byPacker'),
      caption,
      columns,
      rowCount: packers.length,
      batches: () => [packers.map((packer) => [packer.name, ...cells(packer)])],
      totals: [t('reports.total'), ...cells(total)],
    },
    {
      name: t('packing.pace.byDay'),
      caption,
      columns: [{ title: t('packing.pace.day'), type: 'day' }, ...columns],
      rowCount: days.length,
      batches: () => [days.map((row) => [row.day, row.name, ...cells(row)])],
    },
  ]
}
