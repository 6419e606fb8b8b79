import { Button } from '@blueprintjs/core'
import { Media, Paperclip } from '@blueprintjs/icons'
import { type ReactElement, useState } from 'react'
import { call, type ResultOf } from '../../app/api'
import { useTranslator } from '../../app/translator'
import { showFailure } from '../../ui/toasts'
import { useAction } from '../../ui/use-action'
import type { Message } from './conversation'

interface Place {
  message_id: string
  position: number
}

function Picture(place: Place): ReactElement {
  const { t } = useTranslator()
  const fetching = useAction('inbox.picture')
  const [picture, setPicture] = useState<ResultOf<'inbox.picture'>>()
  if (picture) {
    const source = `data:${picture.media_type};base64,${picture.base64}`
    return <img className="inbox-picture" src={source} alt={t('inbox.attachments.picture')} />
  }
  return (
    <Button
      size="small"
      variant="outlined"
      icon={<Media size={12} />}
      text={t('inbox.showPicture')}
      loading={fetching.isRunning}
      onClick={async () => setPicture(await fetching.run(place))}
    />
  )
}

function Attachment({ kind, can_open, ...place }: Message['attachments'][number] & Place): ReactElement {
  const { t } = useTranslator()
  if (kind === 'picture') return <Picture {...place} />
  if (!can_open) return <i className="muted">{t(`inbox.attachments.${kind}`)}</i>
  return (
    <Button
      size="small"
      variant="outlined"
      icon={<Paperclip size={12} />}
      text={t(`inbox.attachments.${kind}`)}
      title={t('inbox.openInBrowser')}
      onClick={() => call('inbox.openAttachment', place).catch(showFailure)}
    />
  )
}

export function Attachments({ message }: { message: Message }): ReactElement[] {
  return message.attachments
    .map((attachment, position) => ({ ...attachment, position }))
    .map((attachment) => <Attachment key={attachment.position} message_id={message.id} {...attachment} />)
}
