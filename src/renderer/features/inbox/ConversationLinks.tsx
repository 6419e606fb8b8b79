import { conversationLink } from '@shared/inbox'
import { Can } from '@shared/permissions'
import type { ReactElement } from 'react'
import { Link } from 'react-router'
import { useRead } from '../../app/api'
import { useMay } from '../../app/session'
import { useTranslator } from '../../app/translator'
import { Section } from '../../ui/Page'
import { type ConversationRow, useWhen } from './conversation'

export function ConversationLinks({ rows }: { rows: readonly ConversationRow[] }): ReactElement[] {
  const { t, source } = useTranslator()
  const when = useWhen()
  return rows.map((row) => (
    <div key={row.id} className="row">
      <Link to={conversationLink(row.id)}>
        {row.is_comments ? t('inbox.kinds.comments') : source(row.source)}
      </Link>
      <span className="ellipsis grow muted">{row.snippet}</span>
      <small className="muted figure">{when(row.last_at)}</small>
    </div>
  ))
}

/** For an order's panel and a customer's profile. */
export function ConversationsSection(about: {
  order_id?: string
  customer_id: string | null
}): ReactElement | null {
  const { t } = useTranslator()
  const { data: rows } = useRead('inbox.conversationsOf', about, { enabled: useMay(Can.ManageOrders) })
  if (!rows?.length) return null
  return (
    <Section title={t('inbox.conversations')}>
      <ConversationLinks rows={rows} />
    </Section>
  )
}
