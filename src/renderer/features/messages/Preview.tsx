import './messages.css'
import { smsParts, type TemplateChannel } from '@shared/messages'
import type { ReactElement } from 'react'
import { useTranslator } from '../../app/translator'

interface PreviewProps {
  heading: string
  channel: TemplateChannel
  words: { title: string; body: string }
}

/** A message as its reader gets it, with what an SMS will be charged as. */
export function Preview({ heading, channel, words: { title, body } }: PreviewProps): ReactElement {
  const { t } = useTranslator()
  return (
    <section className="message-preview" aria-label={t('messages.preview')}>
      <div className="row muted">
        <span className="grow">{heading}</span>
        {channel === 'sms' && t('messages.parts', { length: body.length, count: smsParts(body) })}
      </div>
      {channel === 'mail' && <b>{title}</b>}
      <div className="message-body">{body}</div>
    </section>
  )
}
