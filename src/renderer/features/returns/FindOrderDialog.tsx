import { Dialog, DialogBody, InputGroup, Menu, MenuItem } from '@blueprintjs/core'
import { Search } from '@blueprintjs/icons'
import { OrderStatus } from '@shared/order-status'
import { amountDue } from '@shared/order-totals'
import { type ReactElement, useState } from 'react'
import { useRead } from '../../app/api'
import { useTranslator } from '../../app/translator'
import { DocumentNumber, StatusBadge } from '../../ui/labels'

const SENT = [OrderStatus.Shipped, OrderStatus.Delivered, OrderStatus.MoneyCollected]
const SHOWN = 8

/** Finds the order that a buyer wants to send something back from. Enter takes the first. */
export function FindOrderDialog({
  title,
  statuses = SENT,
  onFound,
  onClose,
}: {
  title: string
  statuses?: readonly OrderStatus[]
  onFound(id: string): void
  onClose(): void
}): ReactElement {
  const { t, amount } = useTranslator()
  const [search, setSearch] = useState('')
  const ids = useRead(
    'orders.ids',
    { filter: { search: search.trim(), statuses: [...statuses] }, limit: SHOWN },
    { keepPrevious: true },
  )
  const { data: orders } = useRead(
    'orders.get',
    { order_ids: ids.data ?? [] },
    { keepPrevious: true, enabled: ids.data !== undefined },
  )

  function choose(id: string | undefined): void {
    if (!id) return
    onFound(id)
    onClose()
  }

  return (
    <Dialog className="wide-dialog" isOpen title={title} isCloseButtonShown={false} onClose={onClose}>
      <DialogBody>
        <InputGroup
          autoFocus
          leftIcon={<Search />}
          maxLength={200}
          value={search}
          placeholder={t('returns.search')}
          aria-label={t('returns.search')}
          onValueChange={(text) => setSearch(text)}
          onKeyDown={(event) => event.key === 'Enter' && !ids.isPlaceholderData && choose(ids.data?.[0])}
        />
        <Menu className="return-orders">
          {orders?.length === 0 && <MenuItem disabled text={t('returns.noSentOrder')} />}
          {orders?.map((order) => (
            <MenuItem
              key={order.id}
              onClick={() => choose(order.id)}
              text={
                <div className="row">
                  <DocumentNumber number={order.display_id} />
                  <StatusBadge status={order.status} />
                  <span>{order.bill_full_name || order.bill_phone_number}</span>
                  <span className="muted grow ellipsis">
                    {order.items.map((item) => item.name).join(', ')}
                  </span>
                  <span className="figure">{amount(amountDue(order))}</span>
                </div>
              }
            />
          ))}
        </Menu>
      </DialogBody>
    </Dialog>
  )
}
