import { paymentMethodsFor } from '@shared/payment-methods'
import { accountKindFor } from '@shared/payments/accounts'
import type { ReactElement } from 'react'
import { useRead } from '../../../app/api'
import { useSession } from '../../../app/session'
import { useTranslator } from '../../../app/translator'
import { Page, Section } from '../../../ui/Page'
import { AccountSettings } from './AccountSettings'
import { NoteSettings, TrialCode } from './NoteSettings'

export default function PaymentsPage(): ReactElement {
  const { t } = useTranslator()
  const { shop } = useSession()
  const setup = useRead('payments.setup', {}).data
  const kind = accountKindFor(shop.currency)
  const methods = paymentMethodsFor(shop.country_code).map((method) => t(`orders.methods.${method}`))
  return (
    <Page title={t('counter.payments.title')} scrolls>
      {setup && (
        <div className="card-columns">
          <div>
            {kind ? (
              <AccountSettings kind={kind} accounts={setup.accounts} />
            ) : (
              <div className="card">{t('counter.payments.noScheme')}</div>
            )}
            <div className="card">
              <Section title={t('counter.payments.methods')}>{methods.join(', ')}</Section>
            </div>
          </div>
          <div>
            {kind === 'vietqr' && <NoteSettings template={setup.payment_note} />}
            <TrialCode setup={setup} />
          </div>
        </div>
      )}
    </Page>
  )
}
