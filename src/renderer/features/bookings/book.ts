import { messageText } from '@shared/failure-text'
import { call, type InputOf } from '../../app/api'
import { useTranslator } from '../../app/translator'
import { showSuccess, showWarning } from '../../ui/toasts'

export type Choice = InputOf<'bookings.book'>['orders'][number]

export async function bookOrders(orders: Choice[]): Promise<void> {
  const translator = useTranslator.getState()
  const { t } = translator
  const refusals = (await call('bookings.book', { orders })).flatMap(({ refusal }) => refusal ?? [])
  const count = orders.length - refusals.length
  if (count > 0) showSuccess(t('bookings.queued', { count }))
  if (refusals[0]) {
    showWarning(
      t('bookings.skipped', { count: refusals.length, reason: messageText(refusals[0], translator) }),
    )
  }
}
