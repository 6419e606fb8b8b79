import { Button } from '@blueprintjs/core'
import { Comment, Phone } from '@blueprintjs/icons'
import { type ReactElement, useEffect, useRef } from 'react'
import type { ResultOf } from '../../app/api'
import { useTranslator } from '../../app/translator'
import { Avatar } from '../customers/Avatar'
import { SourceName } from '../sources/source'
import { useWhen } from './conversation'

interface ConversationListProps {
  rows: ResultOf<'inbox.page'>['rows']
  openId: string | null
  onOpen(id: string): void
  onMore?(): void
  empty: string
}

export function ConversationList({
  rows,
  openId,
  onOpen,
  onMore,
  empty,
}: ConversationListProps): ReactElement {
  const { t } = useTranslator()
  const when = useWhen()
  const list = useRef<HTMLElement>(null)
  useEffect(() => {
    if (openId) list.current?.querySelector('[aria-current="true"]')?.scrollIntoView({ block: 'nearest' })
  }, [openId])
  function snippetOf({ snippet, last_at, last_heard_at }: (typeof rows)[number]): string {
    const words = snippet || t('inbox.attachments.other')
    return last_at === last_heard_at ? words : t('inbox.ownSnippet', { words })
  }
  return (
    <section className="inbox-list" aria-label={t('inbox.conversations')} ref={list}>
      {rows.length === 0 && <p className="muted inbox-none">{empty}</p>}
      {rows.map((row) => (
        <button
          key={row.id}
          type="button"
          className={row.unread > 0 ? 'inbox-row is-unread' : 'inbox-row'}
          aria-current={row.id === openId}
          onClick={() => onOpen(row.id)}
        >
          <Avatar name={row.name} imageId={null} size={34} />
          <span className="grow">
            <span className="row">
              <span className="inbox-name ellipsis grow">{row.name || t('inbox.unnamed')}</span>
              <small className="muted figure">{when(row.last_at)}</small>
            </span>
            <span className="row">
              <span className="inbox-snippet ellipsis grow">{snippetOf(row)}</span>
              {row.unread > 0 && (
                <span className="inbox-unread" title={t('inbox.tabs.unread')}>
                  {row.unread}
                </span>
              )}
            </span>
            <small className="row muted">
              {row.is_comments === 1 && <Comment size={12} title={t('inbox.kinds.comments')} />}
              <span className="ellipsis grow">
                <SourceName source={row.source} account={row.page_id} />
              </span>
              {row.awaits_order === 1 && <Phone size={12} title={t('inbox.tabs.order')} />}
              {row.needs_answer === 1 && <span className="inbox-waits">{t('inbox.waits')}</span>}
            </small>
          </span>
        </button>
      ))}
      {onMore && <Button variant="minimal" fill text={t('inbox.more')} onClick={onMore} />}
    </section>
  )
}
