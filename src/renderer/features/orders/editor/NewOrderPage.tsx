import type { ShopSettings } from '@core/shop/settings'
import { attentionLink } from '@shared/attention'
import { type ReactElement, useState } from 'react'
import { useForm } from 'react-hook-form'
import { useNavigate, useSearchParams } from 'react-router'
import { call, useRead } from '../../../app/api'
import { useSession } from '../../../app/session'
import { useTranslator } from '../../../app/translator'
import { showFailure, showSuccess } from '../../../ui/toasts'
import { noteOwnOrder } from '../../notifications/use-gathering'
import { orderLink } from '../detail/links'
import type { OrderDetail } from '../detail/sections'
import { changedKeys } from './combine'
import { blankDraft, copiedDraft, type Draft, draftOf, nextDraft } from './draft'
import { type DraftSlot, forgetDraft, storeDraft, storedDraft } from './draft-store'
import { OrderForm } from './OrderForm'
import { placeOrder } from './place-order'

interface NewOrderProps {
  settings: ShopSettings
  warehouses: { id: string; is_default: boolean }[]
  original: OrderDetail | undefined
  /** The item of "needs attention" whose order is being entered again. */
  refusedId: string | null
  /** The draft is done with, and a blank one has been stored in its place. */
  onFinished(): void
}

function NewOrder({ settings, warehouses, original, refusedId, onFinished }: NewOrderProps): ReactElement {
  const { t } = useTranslator()
  const { user, shop } = useSession()
  const navigate = useNavigate()
  const ownSlot: DraftSlot = refusedId ? `refused:${refusedId}` : 'new'
  const slot: DraftSlot = original ? `copy:${original.order.id}` : ownSlot
  const [defaultValues] = useState(() => {
    const stored = storedDraft(slot)?.draft
    if (stored && warehouses.some(({ id }) => id === stored.warehouse_id)) return blankDraft(stored)
    if (original) return copiedDraft(draftOf(original), user.id)
    const warehouse_id = warehouses.find((warehouse) => warehouse.is_default)?.id ?? ''
    return blankDraft({ warehouse_id, assignee_id: user.id })
  })
  const form = useForm<Draft>({ defaultValues })

  function finish(createdId?: string): void {
    if (original) {
      forgetDraft(slot)
      void navigate(orderLink(createdId ?? original.order.id))
      return
    }
    if (refusedId) {
      forgetDraft(slot)
      void navigate(createdId ? orderLink(createdId) : attentionLink(refusedId))
      return
    }
    storeDraft(slot, { draft: nextDraft(form.getValues(), user.id) })
    onFinished()
  }

  async function save(draft: Draft): Promise<void> {
    const order = await placeOrder(draft, shop)
    noteOwnOrder(order.id)
    const view = { text: t('orders.editor.view'), onClick: () => navigate(orderLink(order.id)) }
    showSuccess(t('orders.editor.created', { number: order.display_id }), original ? undefined : view)
    if (refusedId) await call('attention.dismiss', { ids: [refusedId] }).catch(showFailure)
    finish(order.id)
  }

  return (
    <OrderForm
      form={form}
      settings={settings}
      title={
        original
          ? t('orders.editor.copyTitle', { number: original.order.display_id })
          : t('orders.editor.title')
      }
      hasChanges={() => changedKeys(nextDraft(form.getValues(), user.id), form.getValues()).length > 0}
      onChange={(draft) => storeDraft(slot, { draft })}
      onSave={save}
      onDiscard={() => finish()}
    />
  )
}

export default function NewOrderPage(): ReactElement | null {
  const [params] = useSearchParams()
  const copyId = params.get('copy') ?? ''
  const refusedId = params.get('refused')
  const { data: warehouses } = useRead('stock.listWarehouses', {})
  const { data: settings } = useRead('shop.settings', {})
  const original = useRead('orders.detail', { order_id: copyId }, { enabled: copyId !== '' })
  const [finishedCount, setFinishedCount] = useState(0)
  if (!warehouses || !settings || original.isLoading) return null
  return (
    <NewOrder
      key={`${copyId} ${refusedId} ${finishedCount}`}
      settings={settings}
      warehouses={warehouses}
      original={original.data}
      refusedId={refusedId}
      onFinished={() => setFinishedCount(finishedCount + 1)}
    />
  )
}
