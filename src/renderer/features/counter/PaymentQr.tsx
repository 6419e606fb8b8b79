import { amountToTransfer, type Owing, type Payable, paymentCode } from '@shared/payments/payment-code'
import type { ReactElement } from 'react'
import { useRead } from '../../app/api'
import { useSession } from '../../app/session'
import { useTranslator } from '../../app/translator'
import { Section } from '../../ui/Page'
import { TransferCode } from './TransferCode'

/** A section with the code for what an order still owes. Nothing if it owes nothing, or the shop has no account. */
export function PaymentQr({ order }: { order: Payable & Owing }): ReactElement | null {
  const { t } = useTranslator()
  const { shop } = useSession()
  const setup = useRead('payments.setup', {}).data
  const code = setup && paymentCode(setup, shop, order, amountToTransfer(order))
  if (!code) return null
  return (
    <Section title={t('counter.code.title')}>
      <TransferCode code={code} />
    </Section>
  )
}
