import { Button, FormGroup, InputGroup } from '@blueprintjs/core'
import type { GoodsView } from '@core/goods/views'
import { scale, sum } from '@shared/arithmetic'
import { refusal } from '@shared/failure'
import { ConsignmentStatus } from '@shared/goods/consignment'
import { lineTotal, WHOLE_RATE } from '@shared/order-totals'
import { Can } from '@shared/permissions'
import { toMilli } from '@shared/quantity'
import { type ReactElement, useState } from 'react'
import { call, type ResultOf, useRead } from '../../app/api'
import { useMay } from '../../app/session'
import { useTranslator } from '../../app/translator'
import { MoneyInput, PercentInput } from '../../ui/NumberInput'
import { PageLink } from '../../ui/PageLink'
import { CountDialog } from '../goods/CountDialog'
import type { CountLine } from '../goods/count-lines'
import { orderLink } from '../orders/detail/links'

const HUNDREDTHS = 100

type Sales = ResultOf<'outgoing.consignedSales'>

function useSales({ id }: GoodsView): Sales | undefined {
  return useRead('outgoing.consignedSales', { id }, { enabled: useMay(Can.ManageOrders) }).data
}

function SaleDialog(props: { goods: GoodsView; terms: Sales['terms']; onClose(): void }): ReactElement {
  const { goods, terms, onClose } = props
  const { t, amount, money } = useTranslator()
  const [phone, setPhone] = useState(terms.bill_phone_number)
  const [percent, setPercent] = useState<number | null>(terms.discount_rate / HUNDREDTHS)
  const [prices, setPrices] = useState<Record<string, number | null>>({})
  const priceOf = ({ id, variation }: CountLine): number | null =>
    id in prices ? (prices[id] ?? null) : variation.retail_price
  const totalOf = (line: CountLine): number =>
    lineTotal({ price: priceOf(line) ?? 0, quantity_milli: toMilli(line.count ?? 0) })
  const discount_rate = Math.round((percent ?? 0) * HUNDREDTHS)

  function summary(lines: readonly CountLine[]): ReactElement {
    const sold = sum(lines, totalOf)
    const share = scale(sold, discount_rate, WHOLE_RATE)
    return (
      <div className="goods-sums">
        <span className="muted">{t('outgoing.consignment.soldFor', { sold, share })}</span>
        <b>{`${t('outgoing.consignment.owes')} ${money(sold - share)}`}</b>
      </div>
    )
  }

  async function sell(
    named: { id: string; revision: number },
    sold: (CountLine & { count: number })[],
  ): Promise<void> {
    if (percent === null) throw refusal('selling.tax.notARate')
    const lines = sold.map((line) => {
      const price = priceOf(line)
      if (price === null) throw refusal('errors.notAnAmount', { example: 185_000 })
      return { id: line.id, quantity: line.count, price }
    })
    await call('outgoing.sellConsigned', { ...named, lines, discount_rate, bill_phone_number: phone })
  }

  return (
    <CountDialog
      goods={goods}
      title={t('outgoing.consignment.sell')}
      dueTitle={t('outgoing.consignment.held')}
      countTitle={t('outgoing.consignment.soldNow')}
      saveText={t('outgoing.consignment.makeOrder')}
      isPartial
      summary={summary}
      columns={() => [
        {
          id: 'price',
          title: t('common.price'),
          width: 130,
          isFigure: true,
          render: (line) => (
            <MoneyInput
              aria-label={t('common.price')}
              value={priceOf(line)}
              onValueChange={(price) => setPrices({ ...prices, [line.id]: price })}
            />
          ),
        },
        {
          id: 'total',
          title: t('goods.total'),
          width: 116,
          isFigure: true,
          render: (line) => amount(totalOf(line)),
        },
      ]}
      onSave={({ id, revision, lines }) => sell({ id, revision }, lines)}
      onClose={onClose}
    >
      <div className="goods-heading consigned-terms">
        <FormGroup label={t('outgoing.consignment.phone')} labelFor="consignee-phone">
          <InputGroup id="consignee-phone" autoComplete="off" value={phone} onValueChange={setPhone} />
        </FormGroup>
        <FormGroup label={t('outgoing.consignment.share')} labelFor="consignee-share">
          <PercentInput id="consignee-share" value={percent} onValueChange={setPercent} />
        </FormGroup>
        <span className="muted">{t('outgoing.consignment.sellHint', { party: goods.party })}</span>
      </div>
    </CountDialog>
  )
}

export function SellButton({ goods }: { goods: GoodsView }): ReactElement | null {
  const { t } = useTranslator()
  const [isOpen, setIsOpen] = useState(false)
  const sales = useSales(goods)
  if (!sales) return null
  return (
    <>
      {goods.status === ConsignmentStatus.Exported && (
        <Button intent="primary" text={t('outgoing.consignment.sell')} onClick={() => setIsOpen(true)} />
      )}
      {isOpen && <SaleDialog goods={goods} terms={sales.terms} onClose={() => setIsOpen(false)} />}
    </>
  )
}

export function SalesCard({ goods }: { goods: GoodsView }): ReactElement | null {
  const { t, quantity, amount } = useTranslator()
  const orders = useSales(goods)?.orders ?? []
  if (orders.length === 0) return null
  return (
    <section className="card goods-balance" aria-label={t('outgoing.consignment.sold')}>
      <b>{t('outgoing.consignment.sold')}</b>
      {orders.map((order) => (
        <div key={order.id} className="goods-sums">
          <PageLink to={orderLink(order.id)}>{order.display_id}</PageLink>
          <span className="muted">{`× ${quantity(order.quantity)}`}</span>
          <span>{order.is_void ? t('goods.canceled') : amount(order.amount)}</span>
        </div>
      ))}
    </section>
  )
}
