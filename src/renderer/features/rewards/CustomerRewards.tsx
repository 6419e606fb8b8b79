import { Button } from '@blueprintjs/core'
import { Can } from '@shared/permissions'
import { pointReason } from '@shared/points'
import { Route } from '@shared/routes'
import { type ReactElement, useState } from 'react'
import { useForm } from 'react-hook-form'
import { call, useRead } from '../../app/api'
import { useMay } from '../../app/session'
import { useTranslator } from '../../app/translator'
import { SelectField } from '../../ui/choice-fields'
import { FormDialog } from '../../ui/FormDialog'
import { TextField, WholeNumberField } from '../../ui/form'
import { Section } from '../../ui/Page'
import { PageLink } from '../../ui/PageLink'
import { useAction } from '../../ui/use-action'
import { ExportListButton } from '../exporting/ExportButton'
import { useModule } from '../settings/InModule'

const ENTRIES_SHOWN = 8

interface DialogProps {
  customer_id: string
  onClose(): void
}

function AdjustDialog({ customer_id, onClose }: DialogProps): ReactElement {
  const { t } = useTranslator()
  const form = useForm({ defaultValues: { sign: -1, points: 0, note: '' } })
  const ways = [
    { value: -1, label: t('rewards.points.take') },
    { value: 1, label: t('rewards.points.give') },
  ]
  return (
    <FormDialog
      title={t('rewards.points.adjust')}
      form={form}
      onSave={({ sign, points, note }) =>
        call('points.adjust', { customer_id, points: sign * Math.abs(points), note })
      }
      onClose={onClose}
    >
      <SelectField control={form.control} name="sign" label={t('systemLog.action')} choices={ways} />
      <WholeNumberField control={form.control} name="points" label={t('logFields.points')} autoFocus />
      <TextField control={form.control} name="note" label={t('logFields.reason')} />
    </FormDialog>
  )
}

function CodeDialog({ customer_id, onClose }: DialogProps): ReactElement {
  const { t } = useTranslator()
  const form = useForm({ defaultValues: { code: '' } })
  return (
    <FormDialog
      title={t('rewards.referrals.referrer')}
      form={form}
      onSave={({ code }) => call('referrals.enterCode', { customer_id, code })}
      onClose={onClose}
    >
      <TextField control={form.control} name="code" label={t('rewards.referrals.theirCode')} autoFocus />
    </FormDialog>
  )
}

function Referrals({ customer_id }: { customer_id: string }): ReactElement | null {
  const { t } = useTranslator()
  const mayEdit = useMay(Can.UpdateCustomers)
  const { data } = useRead('referrals.ofCustomer', { customer_id })
  const issuing = useAction('referrals.issueCode')
  const [isEntering, setIsEntering] = useState(false)
  if (!data) return null
  const { code, may_refer, referrer } = data
  return (
    <Section title={t('rewards.referrals.title')}>
      <p className="row">
        <span className="grow muted">{t('rewards.referrals.code')}</span>
        {code && <b className="digits">{code}</b>}
        {!may_refer && <span className="muted">{t('rewards.referrals.needsLevel')}</span>}
        {may_refer && !code && mayEdit && (
          <Button
            size="small"
            text={t('rewards.referrals.issue')}
            onClick={() => issuing.run({ customer_id })}
          />
        )}
      </p>
      <div className="row">
        <span className="grow muted">{t('rewards.referrals.referrer')}</span>
        {referrer && (
          <PageLink to={`${Route.Customers}?open=${referrer.id}`}>
            {referrer.name || t('common.noName')}
          </PageLink>
        )}
        {!referrer && mayEdit && (
          <Button size="small" text={t('rewards.referrals.enter')} onClick={() => setIsEntering(true)} />
        )}
      </div>
      {isEntering && <CodeDialog customer_id={customer_id} onClose={() => setIsEntering(false)} />}
    </Section>
  )
}

function Points({ customer_id }: { customer_id: string }): ReactElement | null {
  const { t, dateTime, quantity } = useTranslator()
  const mayEdit = useMay(Can.UpdateCustomers)
  const { data } = useRead('points.ledger', { customer_id, limit: ENTRIES_SHOWN })
  const [isAdjusting, setIsAdjusting] = useState(false)
  if (!data) return null
  const actions = (
    <span className="row">
      {data.total > 0 && (
        <ExportListButton
          isCompact
          list="points.ledger"
          input={{ customer_id }}
          title={t('rewards.points.title')}
        />
      )}
      {mayEdit && (
        <Button size="small" text={t('rewards.points.adjust')} onClick={() => setIsAdjusting(true)} />
      )}
    </span>
  )
  return (
    <Section title={t('rewards.points.balance', { quantity: data.balance })} action={actions}>
      {data.total === 0 && <span className="muted">{t('rewards.points.empty')}</span>}
      <table className="lines">
        <tbody>
          {data.rows.map((row) => (
            <tr key={row.id}>
              <td className="muted digits">{dateTime(row.at)}</td>
              <td>{row.note || t(pointReason(row))}</td>
              <td className="digits">{row.display_id}</td>
              <td className="figure">{`${row.points > 0 ? '+' : ''}${quantity(row.points)}`}</td>
            </tr>
          ))}
        </tbody>
      </table>
      {data.total > ENTRIES_SHOWN && (
        <span className="muted">{t('rewards.points.older', { quantity: data.total - ENTRIES_SHOWN })}</span>
      )}
      {isAdjusting && <AdjustDialog customer_id={customer_id} onClose={() => setIsAdjusting(false)} />}
    </Section>
  )
}

/** Absent in a shop that has never set them up. */
export function CustomerRewards({ customerId }: { customerId: string }): ReactElement | null {
  const { data: settings } = useRead('shop.settings', {})
  const isSetUp = settings?.points_since || settings?.only_customers_with_level_will_have_referral_code
  if (!(useModule('points') && isSetUp)) return null
  return (
    <>
      <Points customer_id={customerId} />
      <Referrals customer_id={customerId} />
    </>
  )
}
