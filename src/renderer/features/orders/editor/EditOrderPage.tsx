import { Button } from '@blueprintjs/core'
import { Search } from '@blueprintjs/icons'
import type { ShopSettings } from '@core/shop/settings'
import { OrderStatus } from '@shared/order-status'
import { Route } from '@shared/routes'
import { type ReactElement, useEffect, useEffectEvent, useRef, useState } from 'react'
import { useForm } from 'react-hook-form'
import { useNavigate, useParams } from 'react-router'
import { call, useRead } from '../../../app/api'
import { useSession } from '../../../app/session'
import { useTranslator } from '../../../app/translator'
import { EmptyState } from '../../../ui/EmptyState'
import { showSuccess } from '../../../ui/toasts'
import { VoidLabelNotice } from '../../packing/VoidLabelNotice'
import { lastEventId } from '../detail/History'
import { orderLink } from '../detail/links'
import { LimitNotice } from '../detail/notices'
import type { OrderDetail } from '../detail/sections'
import { ConflictNotice } from './ConflictNotice'
import { changedKeys } from './combine'
import { type Draft, draftOf, toOrderInput } from './draft'
import { type Base, forgetDraft, storeDraft, storedDraft } from './draft-store'
import { OrderForm } from './OrderForm'
import { promotionChoices } from './promotions'

const LABELLED: readonly number[] = [OrderStatus.Printed, OrderStatus.Packing, OrderStatus.AwaitingPickup]

function baseOf(detail: OrderDetail): Base {
  return { draft: draftOf(detail), revision: detail.order.revision, last_event_id: lastEventId(detail) }
}

interface EditOrderProps {
  detail: OrderDetail
  settings: ShopSettings
  /** The stored draft now stands on the order as it is, and the form starts again from it. */
  onRebased(): void
}

function EditOrder({ detail, settings, onRebased }: EditOrderProps): ReactElement {
  const { t } = useTranslator()
  const navigate = useNavigate()
  const { shop } = useSession()
  const { order, limits } = detail
  const slot = `edit:${order.id}` as const
  const [stored] = useState(() => storedDraft(slot))
  const [base] = useState(() => stored?.base ?? baseOf(detail))
  const form = useForm<Draft>({ defaultValues: stored?.draft ?? structuredClone(base.draft) })
  const isLeaving = useRef(false)
  const hasChanges = (): boolean => changedKeys(base.draft, form.getValues()).length > 0
  const isStale = order.revision > base.revision && !isLeaving.current && !form.formState.isSubmitting

  function keep(draft: Draft, on: Base): void {
    if (changedKeys(on.draft, draft).length > 0 && !isLeaving.current) storeDraft(slot, { draft, base: on })
    else forgetDraft(slot)
  }

  function rebase(draft: Draft): void {
    keep(draft, baseOf(detail))
    onRebased()
  }

  // With nothing typed there is nothing to choose between.
  const followIfUntouched = useEffectEvent(() => hasChanges() || rebase(draftOf(detail)))
  useEffect(() => {
    if (isStale) followIfUntouched()
  }, [isStale])

  function leave(): void {
    isLeaving.current = true
    forgetDraft(slot)
    void navigate(orderLink(order.id))
  }

  /** Only what changed is sent, so an odd value that came in a file never stands in the way. */
  async function save(draft: Draft): Promise<void> {
    const keys: string[] = changedKeys(base.draft, draft)
    if (keys.length === 0) return leave()
    const changes = Object.fromEntries(
      Object.entries(toOrderInput(draft)).filter(([key]) => keys.includes(key)),
    )
    const isOtherPayer = keys.includes('bill_phone_number') && order.points_spent > 0
    const points = keys.includes('points') || isOtherPayer ? draft.points : undefined
    const promotions = await promotionChoices(draft, detail, shop)
    await call(
      'orders.update',
      { ...changes, points, promotions, order_id: order.id, revision: base.revision },
      { id: draft.id },
    )
    showSuccess(t('orders.editor.updated', { number: order.display_id }))
    leave()
  }

  const notices = (
    <>
      {isStale && !limits.everything && (
        <ConflictNotice form={form} base={base} detail={detail} onCombine={rebase} />
      )}
      <LimitNotice order={order} limit={limits.goods} />
      {LABELLED.includes(order.status) && !limits.everything && (
        <div className="notice tone-warn">{t('orders.editor.isPrinted')}</div>
      )}
      <VoidLabelNotice orderId={order.id} />
    </>
  )
  return (
    <OrderForm
      form={form}
      settings={settings}
      detail={detail}
      title={t('orders.editor.editTitle', { number: order.display_id })}
      notices={notices}
      isHeld={isStale || limits.everything !== null}
      hasChanges={hasChanges}
      onChange={(draft) => keep(draft, base)}
      onSave={save}
      onDiscard={leave}
    />
  )
}

export default function EditOrderPage(): ReactElement | null {
  const { t } = useTranslator()
  const navigate = useNavigate()
  const { id = '' } = useParams()
  const { data: detail, isError } = useRead('orders.detail', { order_id: id }, { quiet: true })
  const { data: settings } = useRead('shop.settings', {})
  const [rebaseCount, setRebaseCount] = useState(0)
  if (isError) {
    return (
      <EmptyState icon={<Search />} title={t('orders.editor.notFound')}>
        <Button text={t('common.backToOrders')} onClick={() => navigate(Route.Orders)} />
      </EmptyState>
    )
  }
  if (!detail || !settings) return null
  return (
    <EditOrder
      key={`${id} ${rebaseCount}`}
      detail={detail}
      settings={settings}
      onRebased={() => setRebaseCount(rebaseCount + 1)}
    />
  )
}
