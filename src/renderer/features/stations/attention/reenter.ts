import type { AttentionItem } from '@core/sync/entries'
import { Route } from '@shared/routes'
import { blankDraft, type Draft, type DraftItem } from '../../orders/editor/draft'
import { storeDraft, storedDraft } from '../../orders/editor/draft-store'

type Entered = Partial<Omit<Draft, 'items'>> & {
  promotions?: { coupon_code: string; skipped_ids: string[] }
  items: (Pick<DraftItem, 'variation_id' | 'quantity' | 'price'> & Partial<DraftItem>)[]
}

/** A script may leave prices to the shop, and the editor cannot. */
export function canReenter({ name, state, can_retry, input }: AttentionItem): boolean {
  if (name !== 'orders.create' || state !== 'open' || !can_retry) return false
  const { items, warehouse_id } = (input ?? {}) as Partial<Entered>
  return Boolean(
    warehouse_id && Array.isArray(items) && items.every((item) => typeof item?.price === 'number'),
  )
}

/** Puts a refused order into the editor, and gives the editor's address. Saving it there dismisses the item. */
export function reenter(item: AttentionItem): string {
  const slot = `refused:${item.id}` as const
  if (!storedDraft(slot)) {
    const entered = item.input as Entered
    const blank = blankDraft({ warehouse_id: '' })
    const draft: Draft = {
      ...blank,
      ...Object.fromEntries(Object.entries(entered).filter(([key, value]) => key in blank && value !== null)),
      items: entered.items.map((line) => ({ line_discount: 0, discount_rate: 0, is_upsale: false, ...line })),
      coupon_code: entered.promotions?.coupon_code ?? '',
      promotion_switches: Object.fromEntries(entered.promotions?.skipped_ids.map((id) => [id, false]) ?? []),
      payments: entered.payments?.length ? entered.payments : blank.payments,
      marketing: { ...blank.marketing, ...entered.marketing },
    }
    storeDraft(slot, { draft })
  }
  return `${Route.NewOrder}?refused=${item.id}`
}
