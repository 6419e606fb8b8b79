import './messages.css'
import type { MessageView } from '@core/messages/log'
import { type MessageState, troubleOf } from '@shared/messages'
import type { ReactElement } from 'react'
import { useTranslator } from '../../app/translator'
import { Badge } from '../../ui/labels'

const TONES = {
  queued: 'plain',
  sent: 'moving',
  delivered: 'good',
  undelivered: 'bad',
  failed: 'bad',
  unsure: 'warn',
} as const

export function MessageBadge({ state }: { state: MessageState }): ReactElement {
  return <Badge tone={TONES[state]}>{useTranslator().t(`messages.states.${state}`)}</Badge>
}

export function MessageItem({ message }: { message: MessageView }): ReactElement {
  const { t, dateTime } = useTranslator()
  const { channel, recipient, state, title, body } = message
  const trouble = troubleOf(message, t)
  return (
    <article className="message-item">
      <div className="row">
        <MessageBadge state={state} />
        <span className="grow ellipsis">
          {`${t(`messages.channels.${channel}`)} · ${recipient} `}
          <span className="muted">{message.automation_name ?? message.user_name}</span>
        </span>
        <span className="muted figure">{dateTime(message.created_at)}</span>
      </div>
      {title && <b>{title}</b>}
      <div className="message-body">{body}</div>
      {trouble && <div className="text-bad">{trouble}</div>}
    </article>
  )
}
