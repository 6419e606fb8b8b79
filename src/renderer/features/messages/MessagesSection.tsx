import { Button } from '@blueprintjs/core'
import { lazy, type ReactElement, Suspense, useState } from 'react'
import { useRead } from '../../app/api'
import { useTranslator } from '../../app/translator'
import { Section } from '../../ui/Page'
import { MessageItem } from './MessageItem'

const SendDialog = lazy(() => import('./SendDialog'))

/** An order's SMS and mail. In a shop that sends neither, it shows nothing. */
export function MessagesSection({ orderId }: { orderId: string }): ReactElement | null {
  const { t } = useTranslator()
  const senders = useRead('messages.senders', {}).data ?? []
  const messages = useRead('messages.page', { order_id: orderId }).data?.rows ?? []
  const [isSending, setIsSending] = useState(false)
  if (senders.length + messages.length === 0) return null
  const action = senders.length > 0 && (
    <Button
      size="small"
      variant="minimal"
      intent="primary"
      text={t('messages.send')}
      onClick={() => setIsSending(true)}
    />
  )
  return (
    <Section title={t('messages.title')} action={action}>
      {messages.length === 0 && <div className="muted">{t('messages.noneSent')}</div>}
      {messages.map((message) => (
        <MessageItem key={message.id} message={message} />
      ))}
      <Suspense>
        {isSending && <SendDialog orderId={orderId} senders={senders} onClose={() => setIsSending(false)} />}
      </Suspense>
    </Section>
  )
}
