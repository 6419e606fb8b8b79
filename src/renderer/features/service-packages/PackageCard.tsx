import './service-packages.css'
import { Button } from '@blueprintjs/core'
import type { PackageWithSessions } from '@core/service-packages/read'
import { lineName } from '@shared/catalog/full-name'
import { type ReactElement, useState } from 'react'
import { useForm } from 'react-hook-form'
import { Link } from 'react-router'
import { call, useRead } from '../../app/api'
import { useSession, useToday } from '../../app/session'
import { useTranslator } from '../../app/translator'
import { Confirm } from '../../ui/Confirm'
import { SelectField } from '../../ui/choice-fields'
import { FormDialog } from '../../ui/FormDialog'
import { TextField } from '../../ui/form'
import { Badge, DocumentNumber, UserName } from '../../ui/labels'
import { showSuccess } from '../../ui/toasts'
import { useAction } from '../../ui/use-action'
import { orderLink } from '../orders/detail/links'

export function Expiry({ day }: { day: string | null }): ReactElement | null {
  const { t } = useTranslator()
  const today = useToday()
  if (!day) return null
  if (day < today) return <Badge tone="warn">{t('servicePackages.expired', { day })}</Badge>
  return <span className="muted">{t('servicePackages.validUntil', { day })}</span>
}

function DeductDialog({ sold, onClose }: { sold: PackageWithSessions; onClose(): void }): ReactElement {
  const { t } = useTranslator()
  const { user } = useSession()
  const today = useToday()
  const staff = useRead('staff.members', {}).data?.filter((member) => member.is_active) ?? [user]
  const form = useForm({ defaultValues: { served_by: user.id, note: '' } })

  async function save(values: { served_by: string; note: string }): Promise<void> {
    const { remaining } = await call('servicePackages.deduct', {
      ...values,
      order_id: sold.order_id,
      item_id: sold.id,
    })
    showSuccess(t('servicePackages.deducted', { remaining }))
  }

  return (
    <FormDialog
      title={lineName(sold)}
      form={form}
      saveText={t('servicePackages.deduct')}
      onSave={save}
      onClose={onClose}
    >
      {sold.expires_on && sold.expires_on < today && (
        <p className="notice tone-warn">{t('servicePackages.expiredNotice', { day: sold.expires_on })}</p>
      )}
      <SelectField
        control={form.control}
        name="served_by"
        label={t('servicePackages.servedBy')}
        choices={staff.map(({ id, name }) => ({ value: id, label: name }))}
      />
      <TextField control={form.control} name="note" label={t('common.note')} autoFocus />
    </FormDialog>
  )
}

interface PackageCardProps {
  sold: PackageWithSessions
  /** Away from its order, it links there. */
  namesOrder?: boolean
  showsSessions?: boolean
}

/** One package that a customer bought: what is left, the button that deducts a session, and the sessions so far. */
export function PackageCard({ sold, namesOrder, showsSessions }: PackageCardProps): ReactElement {
  const { t, dateTime } = useTranslator()
  const [isDeducting, setIsDeducting] = useState(false)
  const [undoneId, setUndoneId] = useState<string>()
  const undoing = useAction('servicePackages.undo')
  const { remaining, quantity, sessions } = sold
  const spent = remaining < 0 ? 'bad' : 'plain'
  return (
    <article className="card package-card" aria-label={lineName(sold)}>
      <div className="row">
        <b className="ellipsis">{lineName(sold)}</b>
        <Badge tone={remaining > 0 ? 'good' : spent}>
          {t('servicePackages.left', { remaining, quantity })}
        </Badge>
        <span className="grow" />
        {sold.can_deduct && (
          <Button
            size="small"
            intent="primary"
            text={t('servicePackages.deduct')}
            onClick={() => setIsDeducting(true)}
          />
        )}
      </div>
      {(namesOrder || sold.expires_on) && (
        <div className="row">
          {namesOrder && (
            <Link to={orderLink(sold.order_id)}>
              <DocumentNumber number={sold.order_number} />
            </Link>
          )}
          <Expiry day={sold.expires_on} />
        </div>
      )}
      {!sold.can_deduct && remaining > 0 && <span className="muted">{t('servicePackages.notNow')}</span>}
      {sessions.length > 0 && (
        <details open={showsSessions}>
          <summary>{`${t('servicePackages.used')}: ${sold.used}`}</summary>
          <ul>
            {sessions.map((session) => (
              <li key={session.id} className="row">
                <span className="muted digits">{dateTime(session.at)}</span>
                <UserName name={session.served_by_name} />
                <span className="muted grow">{session.note}</span>
                {session.is_undone ? (
                  <Badge tone="plain">{t('servicePackages.undone')}</Badge>
                ) : (
                  <Button
                    size="small"
                    variant="minimal"
                    text={t('servicePackages.undo')}
                    onClick={() => setUndoneId(session.id)}
                  />
                )}
              </li>
            ))}
          </ul>
        </details>
      )}
      {isDeducting && <DeductDialog sold={sold} onClose={() => setIsDeducting(false)} />}
      {undoneId && (
        <Confirm
          question={t('servicePackages.undoQuestion')}
          action={t('servicePackages.undo')}
          onConfirm={() => undoing.run({ order_id: sold.order_id, session_id: undoneId })}
          onClose={() => setUndoneId(undefined)}
        />
      )}
    </article>
  )
}
