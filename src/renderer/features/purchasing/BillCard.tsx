import { Button } from '@blueprintjs/core'
import type { GoodsView } from '@core/goods/views'
import { sum } from '@shared/arithmetic'
import { PurchaseStatus } from '@shared/goods/purchase'
import { CHARGE_KINDS } from '@shared/landed-cost'
import { type ReactElement, useState } from 'react'
import { useRead } from '../../app/api'
import { useTranslator } from '../../app/translator'
import { showWarning } from '../../ui/toasts'
import { storedDraft } from '../goods/draft'
import { DocumentLinks } from '../suppliers/DocumentLinks'
import { BillDialog } from './BillDialog'

/** What a purchase costs in all, and the returns against it. */
export function BillCard({ goods }: { goods: GoodsView }): ReactElement | null {
  const { t, amount, money } = useTranslator()
  const { data } = useRead('purchases.details', { id: goods.id })
  const [isEditing, setIsEditing] = useState(false)
  if (!data) return null
  const { bill, returns } = data
  const charged = CHARGE_KINDS.map((kind) => ({
    kind,
    total: sum(bill?.charges ?? [], (charge) => (charge.kind === kind ? charge.amount : 0)),
  })).filter(({ total }) => total > 0)

  // Saving the bill makes a new revision, over which unsaved lines could no longer be saved.
  const edit = (): void =>
    storedDraft(goods.kind, goods.id) ? showWarning(t('purchasing.bill.saveFirst')) : setIsEditing(true)
  return (
    <>
      {bill && (
        <section className="card bill-card" aria-label={t('purchasing.bill.title')}>
          <div className="goods-sums">
            <span>{t('purchasing.bill.goods')}</span>
            {amount(bill.goods_value)}
          </div>
          {charged.map(({ kind, total }) => (
            <div key={kind} className="goods-sums">
              <span>{t(`purchasing.bill.charges.${kind}`)}</span>
              {amount(kind === 'discount' ? -total : total)}
            </div>
          ))}
          <b className="goods-sums">
            <span>{t('purchasing.bill.total')}</span>
            {money(bill.total)}
          </b>
          {goods.status !== PurchaseStatus.Canceled && (
            <Button text={t('purchasing.bill.edit')} onClick={edit} />
          )}
          {isEditing && <BillDialog goods={goods} bill={bill} onClose={() => setIsEditing(false)} />}
        </section>
      )}
      {returns.length > 0 && (
        <section className="card">
          <b>{t('purchasing.returns.title')}</b>
          <DocumentLinks documents={returns} />
        </section>
      )}
    </>
  )
}
