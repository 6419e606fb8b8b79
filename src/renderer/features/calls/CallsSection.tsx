import '../returns/returns.css'
import { Button } from '@blueprintjs/core'
import { formatDuration } from '@shared/calls'
import { Can } from '@shared/permissions'
import { Route } from '@shared/routes'
import { Fragment, type ReactElement, useState } from 'react'
import { Link } from 'react-router'
import { useRead } from '../../app/api'
import { useMay } from '../../app/session'
import { useTranslator } from '../../app/translator'
import { Section } from '../../ui/Page'
import { EnterCallDialog } from './EnterCallDialog'
import { Inspection } from './Inspection'
import { CallBadge, ReminderBadge, When } from './parts'
import { Recording } from './Recording'
import { ReminderDialog } from './reminder-dialogs'

const CALLS_SHOWN = 10

type Subject = { order_id: string } | { customer_id: string }

function LoggedCalls({ subject }: { subject: Subject }): ReactElement[] {
  const { t } = useTranslator()
  const rows = useRead('calls.page', { ...subject, limit: CALLS_SHOWN }).data?.rows ?? []
  return rows.map((row) => (
    <Fragment key={row.id}>
      <Link className="row return-link" to={`${Route.CallLog}?open=${row.id}`}>
        <When at={row.created_time} />
        <CallBadge type={row.type} />
        <span className="muted grow ellipsis">
          {[
            t(`calls.directions.${row.direction}`),
            row.duration > 0 && formatDuration(row.duration),
            row.user_name,
            row.note,
          ]
            .filter(Boolean)
            .join(' · ')}
        </span>
      </Link>
      {row.has_recording && <Recording callId={row.id} />}
    </Fragment>
  ))
}

/** The reminders of an order or a customer, and their calls for those who may see the log. */
export function CallsSection({ subject }: { subject: Subject }): ReactElement | null {
  const { t } = useTranslator()
  const takesOrders = useMay(Can.ManageOrders)
  const seesLog = useMay('call_logs')
  const { data: reminders = [] } = useRead('reminders.about', subject, { enabled: takesOrders })
  const [dialog, setDialog] = useState<'reminder' | 'call'>()
  if (!takesOrders) return null
  const orderId = 'order_id' in subject ? subject.order_id : undefined
  const close = (): void => setDialog(undefined)
  const button = { size: 'small', variant: 'minimal', intent: 'primary' } as const
  const actions = (
    <span className="row">
      {orderId && <Button {...button} text={t('calls.log.enter')} onClick={() => setDialog('call')} />}
      <Button {...button} text={t('calls.reminders.add.reminder')} onClick={() => setDialog('reminder')} />
    </span>
  )
  return (
    <Section title={t('calls.section')} action={actions}>
      {orderId && <Inspection orderId={orderId} />}
      {reminders.map((row) => (
        <Link key={row.id} className="row return-link" to={`${Route.Reminders}?open=${row.id}`}>
          <When at={row.due_at} />
          <ReminderBadge status={row.status} />
          <span className="muted grow ellipsis">
            {[t(`calls.reminders.kinds.${row.kind}`), row.note, row.last_note].filter(Boolean).join(' · ')}
          </span>
        </Link>
      ))}
      {seesLog && <LoggedCalls subject={subject} />}
      {dialog === 'reminder' && <ReminderDialog kind="reminder" subject={subject} onClose={close} />}
      {dialog === 'call' && <EnterCallDialog orderId={orderId} onClose={close} />}
    </Section>
  )
}
