import type { Translate } from '@shared/translator'
import type { RowColumn } from '../summed-sheet'

/** Says "yes" or stays empty, which a workbook's filter handles best. */
export function flagColumn<Row>(title: string, t: Translate, holds: (row: Row) => boolean): RowColumn<Row> {
  return { title, type: 'text', width: 14, of: (row) => (holds(row) ? t('listColumns.yes') : null) }
}

export function nameColumn<Row extends { name: string }>(t: Translate): RowColumn<Row> {
  return { title: t('listColumns.name'), type: 'text', width: 36, of: (row) => row.name }
}

/** Rates are stored in hundredths of a percent. */
export function percentOf(rate: number): number {
  return rate / 100
}
