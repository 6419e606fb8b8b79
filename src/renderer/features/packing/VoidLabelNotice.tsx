import { WarningSign } from '@blueprintjs/icons'
import type { ReactElement } from 'react'
import { useRead } from '../../app/api'
import { useTranslator } from '../../app/translator'

export function VoidLabelNotice({ orderId }: { orderId: string }): ReactElement | null {
  const { t } = useTranslator()
  const { data: isVoid } = useRead('labels.isVoid', { order_id: orderId })
  if (!isVoid) return null
  return (
    <div className="notice tone-bad">
      <WarningSign />
      {t('packing.labelVoid')}
    </div>
  )
}
