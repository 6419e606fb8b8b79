import { refusal } from '@shared/failure'
import { phaseOf } from '@shared/order-status'
import type { ReactElement } from 'react'
import { call } from '../../app/api'
import { useTranslator } from '../../app/translator'
import { showFailure, showSuccess } from '../../ui/toasts'
import { KeyButton } from './KeyButton'

async function reprint(order_id: string): Promise<void> {
  const { display_id: order, status } = await call('packing.order', { order_id })
  // A fresh label would let a parcel leave that has since been called back.
  if (phaseOf(status) !== 'out') throw refusal('packing.errors.noLongerPacked', { order, status })
  const { has_printer } = await call('printing.print', { template: 'label', order_ids: [order_id] })
  if (has_printer) showSuccess(useTranslator.getState().t('packing.reprinting', { order }))
}

export function ReprintButton({ orderId }: { orderId: string | undefined }): ReactElement {
  const { t } = useTranslator()
  return (
    <KeyButton
      shortcut="F9"
      command="reprint"
      text={t('packing.keys.reprint')}
      disabled={!orderId}
      onPress={() => orderId && reprint(orderId).catch(showFailure)}
    />
  )
}
