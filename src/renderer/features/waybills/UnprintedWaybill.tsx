import { Button } from '@blueprintjs/core'
import type { ReactElement } from 'react'
import { useRead } from '../../app/api'
import { useTranslator } from '../../app/translator'
import { useAction } from '../../ui/use-action'

/** No last scan is left to print a waybill that came after its parcel was packed. */
export function UnprintedWaybill({ orderId }: { orderId: string }): ReactElement | null {
  const { t } = useTranslator()
  const isUnprinted = useRead('waybills.isUnprinted', { order_id: orderId }).data
  const print = useAction('printing.print')
  if (!isUnprinted) return null
  return (
    <div className="notice tone-warn waybill-unprinted" role="alert">
      {t('waybills.unprinted')}
      <Button
        size="small"
        text={t('waybills.printNow')}
        loading={print.isRunning}
        onClick={() => print.run({ template: 'label', order_ids: [orderId] })}
      />
    </div>
  )
}
