import './inbox.css'
import type { ShopSettings } from '@core/shop/settings'
import { conversationLink } from '@shared/inbox'
import { type ReactElement, useState } from 'react'
import { useForm } from 'react-hook-form'
import { Link, useNavigate, useSearchParams } from 'react-router'
import { type ResultOf, useRead } from '../../app/api'
import { useSession } from '../../app/session'
import { useTranslator } from '../../app/translator'
import { showSuccess } from '../../ui/toasts'
import { noteOwnOrder } from '../notifications/use-gathering'
import { changedKeys } from '../orders/editor/combine'
import { blankDraft, type Draft } from '../orders/editor/draft'
import { type DraftSlot, forgetDraft, storeDraft, storedDraft } from '../orders/editor/draft-store'
import { OrderForm } from '../orders/editor/OrderForm'
import { placeOrder } from '../orders/editor/place-order'
import type { Conversation } from './conversation'

const QUOTED_MESSAGES = 4

interface ChatOrderProps {
  conversation: Conversation
  messageId: string | undefined
  found: ResultOf<'inbox.orderDraft'>
  warehouses: { id: string; is_default: boolean }[]
  settings: ShopSettings
}

/** What the buyer asked for stays in sight while the goods are chosen. */
function Quote({
  conversation,
  messageId,
}: Pick<ChatOrderProps, 'conversation' | 'messageId'>): ReactElement {
  const { t } = useTranslator()
  const theirs = conversation.messages.filter(({ state, body }) => state === 'received' && body)
  const quoted = theirs.filter(
    ({ id }, place) => id === messageId || place >= theirs.length - QUOTED_MESSAGES,
  )
  return (
    <blockquote className="inbox-quote">
      {quoted.map(({ id, body }) => (
        <span key={id} className="inbox-bubble">
          {body}
        </span>
      ))}
      <Link to={conversationLink(conversation.id)}>{t('inbox.backToChat')}</Link>
    </blockquote>
  )
}

function ChatOrder({ conversation, messageId, found, warehouses, settings }: ChatOrderProps): ReactElement {
  const { t } = useTranslator()
  const { user, shop } = useSession()
  const navigate = useNavigate()
  const slot: DraftSlot = `chat:${messageId ?? conversation.id}`
  const [filled] = useState(() => {
    const warehouse_id = warehouses.find((warehouse) => warehouse.is_default)?.id ?? ''
    const blank = blankDraft({ warehouse_id, assignee_id: user.id })
    return { ...blank, ...found, marketing: { ...blank.marketing, ...found.marketing } }
  })
  const [defaultValues] = useState(() => {
    const stored = storedDraft(slot)?.draft
    if (!stored || !warehouses.some(({ id }) => id === stored.warehouse_id)) return filled
    // Staff go back to the chat to ask for what is missing.
    const { full_address, shipping_address } = stored.full_address ? stored : filled
    const bill_phone_number = stored.bill_phone_number || filled.bill_phone_number
    return blankDraft({ ...stored, bill_phone_number, full_address, shipping_address })
  })
  const form = useForm<Draft>({ defaultValues })

  function finish(): void {
    forgetDraft(slot)
    void navigate(conversationLink(conversation.id))
  }

  async function save(draft: Draft): Promise<void> {
    const order = await placeOrder(draft, shop)
    noteOwnOrder(order.id)
    showSuccess(t('orders.editor.created', { number: order.display_id }))
    finish()
  }

  return (
    <OrderForm
      form={form}
      settings={settings}
      title={t('inbox.orderTitle', { name: conversation.name || t('inbox.unnamed') })}
      notices={<Quote conversation={conversation} messageId={messageId} />}
      hasChanges={() => changedKeys(filled, form.getValues()).length > 0}
      onChange={(draft) => storeDraft(slot, { draft })}
      onSave={save}
      onDiscard={finish}
    />
  )
}

export default function ChatOrderPage(): ReactElement | null {
  const [params] = useSearchParams()
  const id = params.get('conversation') ?? ''
  const messageId = params.get('message') ?? undefined
  const { data: warehouses } = useRead('stock.listWarehouses', {})
  const { data: settings } = useRead('shop.settings', {})
  const { data: conversation } = useRead('inbox.conversation', { id, limit: 100 })
  const draft = useRead('inbox.orderDraft', { conversation_id: id, message_id: messageId })
  // The form is filled once, so what was read on an earlier visit must not stand in for today's.
  const [isFresh, setIsFresh] = useState(false)
  if (!isFresh && draft.data && !draft.isFetching) setIsFresh(true)
  if (!warehouses || !settings || !conversation || !draft.data || !isFresh) return null
  return (
    <ChatOrder
      key={`${id} ${messageId}`}
      conversation={conversation}
      messageId={messageId}
      found={draft.data}
      warehouses={warehouses}
      settings={settings}
    />
  )
}
