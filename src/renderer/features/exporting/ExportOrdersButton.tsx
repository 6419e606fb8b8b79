import { MenuItem } from '@blueprintjs/core'
import type { OrderColumnId } from '@shared/order-columns'
import { Can } from '@shared/permissions'
import { type ReactElement, useState } from 'react'
import type { InputOf } from '../../app/api'
import { useMay, useSession, useToday } from '../../app/session'
import { useTranslator } from '../../app/translator'
import { ExportMenu } from './ExportMenu'
import { GhnDialog } from './GhnDialog'
import { useExport } from './use-export'

interface ExportOrdersProps {
  filter: NonNullable<InputOf<'exports.orders'>['filter']>
  /** A selection, which wins over the filter unless it is empty. */
  orderIds: string[]
  columns: OrderColumnId[]
}

export function ExportOrdersButton({ filter, orderIds, columns }: ExportOrdersProps): ReactElement | null {
  const { t } = useTranslator()
  const { shop } = useSession()
  const name = `${t('exporting.fileNames.orders')}-${useToday()}`
  const asShown = useExport('exports.orderList')
  const byLine = useExport('exports.orders')
  const maySend = useMay(Can.SendToCarriers)
  const [isForGhn, setIsForGhn] = useState(false)
  if (!useMay(Can.ExportOrders)) return null
  const count = orderIds.length
  const choice = { filter, order_ids: count > 0 ? orderIds : undefined }
  return (
    <>
      <ExportMenu text={count > 0 ? t('exporting.selection', { count }) : undefined}>
        <MenuItem
          text={t('listExports.asShown')}
          label={t('listExports.asShownHint')}
          onClick={() => asShown.save(name, ['xlsx', 'csv'], (file) => ({ file, ...choice, columns }))}
        />
        <MenuItem
          text={t('listExports.byLine')}
          label={t('listExports.byLineHint')}
          onClick={() => byLine.save(name, ['xlsx', 'csv'], (file) => ({ file, ...choice }))}
        />
        {shop.currency === 'VND' && maySend && (
          <MenuItem text={t('listExports.ghn.title')} onClick={() => setIsForGhn(true)} />
        )}
      </ExportMenu>
      {asShown.dialog}
      {byLine.dialog}
      {isForGhn && <GhnDialog choice={choice} onClose={() => setIsForGhn(false)} />}
    </>
  )
}
