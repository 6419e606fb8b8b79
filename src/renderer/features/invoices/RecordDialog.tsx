import { InputGroup } from '@blueprintjs/core'
import { present } from '@shared/collections'
import { type ReactElement, useState } from 'react'
import { useForm } from 'react-hook-form'
import { call, useRead } from '../../app/api'
import { formatDay, parseDay } from '../../app/days'
import { useToday } from '../../app/session'
import { useTranslator } from '../../app/translator'
import { FormDialog } from '../../ui/FormDialog'
import { Field, TextField } from '../../ui/form'
import { DocumentNumber } from '../../ui/labels'
import { DayField } from '../cashbook/fields'
import type { InvoiceRow } from './columns'

/** Each has two fields to draw, and a person to check it against the portal. */
const MOST_AT_ONCE = 100

interface RecordDialogProps {
  invoices: readonly Omit<InvoiceRow, 'sending_state'>[]
  onDone?(): void
  onClose(): void
}

/** Numbers are text here, since a portal writes them with leading zeros. */
interface Typed {
  business_date: string
  issued: { id: string; number: string; lookup_code: string }[]
}

const isNumber = (text: string): boolean => /^\d{1,8}$/.test(text.trim())

/** Records the numbers that a provider gave, or corrects one. */
export function RecordDialog({ invoices: all, onDone, onClose }: RecordDialogProps): ReactElement {
  const { t, amount } = useTranslator()
  const today = useToday()
  const [invoices] = useState(all.slice(0, MOST_AT_ONCE))
  const first = present(invoices[0])
  const isCorrection = first.number !== null
  // Only a hint: an offered number would be saved unread.
  const { data: likely } = useRead('invoices.nextNumber', { series: first.series })
  const form = useForm<Typed>({
    defaultValues: {
      business_date: formatDay(isCorrection ? first.business_date : today),
      issued: invoices.map(({ id, number, lookup_code }) => ({
        id,
        number: String(number ?? ''),
        lookup_code,
      })),
    },
  })
  const { control } = form

  function followOn(text: string, place: number): void {
    if (!isNumber(text)) return
    let number = Number(text)
    for (const [later, { series }] of invoices.entries()) {
      if (later > place && series === invoices[place]?.series)
        form.setValue(`issued.${later}.number`, String(++number))
    }
  }

  async function save({ business_date, issued }: Typed): Promise<void> {
    await call('invoices.record', {
      business_date: present(parseDay(business_date)),
      issued: issued.map((one) => ({ ...one, number: Number(one.number) })),
    })
    onDone?.()
  }

  const action = invoices.length > 1 ? 'recordMany' : 'record'
  const title = t(`invoices.actions.${isCorrection ? 'correct' : action}`)
  return (
    <FormDialog isWide title={title} form={form} onSave={save} onClose={onClose}>
      <p className="muted">{t(`invoices.hints.${action}`)}</p>
      {all.length > MOST_AT_ONCE && (
        <p className="notice tone-warn">{t('invoices.hints.onlyFirst', { most: MOST_AT_ONCE })}</p>
      )}
      <div className="money-fields">
        <DayField control={control} name="business_date" label={t('books.fields.invoice_date')} />
      </div>
      <table className="lines invoice-numbers">
        <thead>
          <tr>
            <th>{t('invoices.fields.order')}</th>
            <th className="figure">{t('books.fields.total')}</th>
            <th>{t('invoices.fields.series')}</th>
            <th>{t('invoices.fields.number')}</th>
            <th>{t('invoices.fields.lookup_code')}</th>
          </tr>
        </thead>
        <tbody>
          {invoices.map((invoice, place) => (
            <tr key={invoice.id}>
              <td>
                <DocumentNumber number={invoice.order_number} /> {invoice.buyer_company || invoice.buyer_name}
              </td>
              <td className="figure">{amount(invoice.revenue + invoice.vat)}</td>
              <td>{invoice.series}</td>
              <td className="is-typed">
                <Field<Typed, string>
                  control={control}
                  name={`issued.${place}.number`}
                  label={t('invoices.fields.number')}
                  placeholder={place === 0 && likely ? String(likely) : undefined}
                  validate={(text) => isNumber(text) || t('errors.notAWholeNumber')}
                  autoFocus={place === 0}
                  hideLabel
                >
                  {({ onValueChange, ...binding }) => (
                    <InputGroup
                      {...binding}
                      autoComplete="off"
                      onValueChange={(text) => {
                        onValueChange(text)
                        followOn(text, place)
                      }}
                    />
                  )}
                </Field>
              </td>
              <td className="is-typed">
                <TextField
                  control={control}
                  name={`issued.${place}.lookup_code`}
                  label={t('invoices.fields.lookup_code')}
                  hideLabel
                />
              </td>
            </tr>
          ))}
        </tbody>
      </table>
    </FormDialog>
  )
}
