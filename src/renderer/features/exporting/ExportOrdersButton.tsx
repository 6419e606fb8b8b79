import { Can } from '@shared/permissions'
import type { ReactElement } from 'react'
import type { InputOf } from '../../app/api'
import { useMay } from '../../app/session'
import { useTranslator } from '../../app/translator'
import { ExportButton } from './ExportButton'

interface ExportOrdersProps {
  filter: InputOf<'exports.orders'>['filter']
  /** A selection, which wins over the filter unless it is empty. */
  orderIds?: Iterable<string>
}

export function ExportOrdersButton({ filter, orderIds = [] }: ExportOrdersProps): ReactElement | null {
  const { t } = useTranslator()
  if (!useMay(Can.ExportOrders)) return null
  const order_ids = [...orderIds]
  const count = order_ids.length
  return (
    <ExportButton
      kind="orders"
      text={count > 0 ? t('exporting.selection', { count }) : undefined}
      input={(file) => (count > 0 ? { file, order_ids } : { file, filter })}
    />
  )
}
