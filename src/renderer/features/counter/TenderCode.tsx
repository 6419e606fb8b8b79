import type { Cart } from '@core/counter/carts'
import { accountKindFor } from '@shared/payments/accounts'
import { paymentCode } from '@shared/payments/payment-code'
import { type ReactElement, useEffect, useState } from 'react'
import { call, useRead } from '../../app/api'
import { useSession } from '../../app/session'
import { useTranslator } from '../../app/translator'
import { showFailure } from '../../ui/toasts'
import { useHasFeed } from '../payment-links/use-till-payments'
import { TransferCode } from './TransferCode'

/** The code for a transfer at the counter, whose note names the number that the order will have. */
export function TenderCode({ cart, amount }: { cart: Cart; amount: number }): ReactElement | null {
  const { t } = useTranslator()
  const { shop } = useSession()
  const setup = useRead('payments.setup', {}).data
  const hasAccount = Boolean(setup?.accounts.length)
  const hasFeed = useHasFeed()
  const [reserved, setReserved] = useState<{ display_id: string }>()

  useEffect(() => {
    if (hasAccount) call('counter.reserveNumber', { id: cart.id }).then(setReserved, showFailure)
  }, [hasAccount, cart.id])

  if (!setup || !accountKindFor(shop.currency)) return null
  if (!hasAccount) return <div className="notice tone-plain">{t('counter.tender.noAccount')}</div>
  const code = reserved && paymentCode(setup, shop, { ...cart, ...reserved, source: null }, amount)
  if (!code) return null
  return (
    <>
      <TransferCode code={code} />
      <div>{t(hasFeed ? 'paymentLinks.till.watchingBank' : 'counter.tender.checkBank')}</div>
    </>
  )
}
