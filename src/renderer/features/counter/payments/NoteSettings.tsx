import { Button } from '@blueprintjs/core'
import { DocumentKind, documentNumber } from '@shared/document-number'
import { type Payable, type PaymentSetup, paymentCode } from '@shared/payments/payment-code'
import { MAX_NOTE_LENGTH, NOTE_PLACEHOLDERS, transferNote, wholeNote } from '@shared/payments/transfer-note'
import type { ReactElement } from 'react'
import { useForm, useWatch } from 'react-hook-form'
import { call } from '../../../app/api'
import { useSession } from '../../../app/session'
import { useTranslator } from '../../../app/translator'
import { showInForm, TextField } from '../../../ui/form'
import { Section } from '../../../ui/Page'
import { showSuccess } from '../../../ui/toasts'
import { TransferCode } from '../TransferCode'
import '../counter.css'

/** In the smallest unit: little enough to send as a trial, and above the banks' minimum. */
const TRIAL_AMOUNT = 2000

/** Its number is of station 0, so a trial transfer is never taken for a real order's. */
function useSampleOrder(): Payable {
  return {
    display_id: documentNumber(DocumentKind.Order, 0, 123),
    bill_full_name: useTranslator().t('counter.payments.sampleName'),
    bill_phone_number: '0900000000',
    source: null,
  }
}

export function NoteSettings({ template }: { template: string }): ReactElement {
  const { t } = useTranslator()
  const { shop } = useSession()
  const order = useSampleOrder()
  const form = useForm({ values: { payment_note: template } })
  const typed = useWatch({ control: form.control, name: 'payment_note' })
  const note = transferNote(typed, shop.id, order)
  const save = form.handleSubmit((values) =>
    call('shop.updateSettings', values).then(
      () => showSuccess(t('common.saved')),
      (error) => showInForm(form, error),
    ),
  )
  return (
    <div className="card">
      <Section title={t('counter.payments.note')}>
        <form className="transfer-note" onSubmit={save}>
          <TextField
            control={form.control}
            name="payment_note"
            label={t('counter.payments.template')}
            hideLabel
          />
          <div className="row">
            {NOTE_PLACEHOLDERS.map((name) => (
              <Button
                key={name}
                size="small"
                text={t(`counter.payments.placeholders.${name}`)}
                onClick={() => form.setValue('payment_note', `${typed} ${name}`.trim())}
              />
            ))}
          </div>
          <div className="row">
            <span className="muted">{t('counter.payments.sample')}</span>
            <output className="digits grow" aria-label={t('counter.payments.sample')}>
              {note}
            </output>
            <Button type="submit" intent="primary" text={t('common.save')} disabled={typed === template} />
          </div>
          {note !== wholeNote(typed, shop.id, order) && (
            <div className="notice tone-plain">{t('counter.payments.cut', { limit: MAX_NOTE_LENGTH })}</div>
          )}
          {!note.includes(order.display_id) && (
            <div className="notice tone-warn">{t('counter.payments.noNumber')}</div>
          )}
        </form>
      </Section>
    </div>
  )
}

export function TrialCode({ setup }: { setup: PaymentSetup }): ReactElement | null {
  const { t } = useTranslator()
  const code = paymentCode(setup, useSession().shop, useSampleOrder(), TRIAL_AMOUNT)
  if (!code) return null
  return (
    <div className="card">
      <Section title={t('counter.code.picture')}>
        <p className="muted">{t('counter.payments.trial')}</p>
        <TransferCode code={code} />
      </Section>
    </div>
  )
}
