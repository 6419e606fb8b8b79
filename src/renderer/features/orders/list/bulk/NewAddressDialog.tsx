import { Button, Checkbox, Dialog, DialogBody, DialogFooter, Spinner } from '@blueprintjs/core'
import { type ReactElement, useState } from 'react'
import { useRead } from '../../../../app/api'
import { useTranslator } from '../../../../app/translator'
import { DocumentNumber } from '../../../../ui/labels'
import { type OldAddress, runNewAddresses } from './run-bulk'

function AddressRow({
  order,
  isTaken,
  onToggle,
}: {
  order: OldAddress
  isTaken: boolean
  onToggle(): void
}): ReactElement {
  const { t } = useTranslator()
  const [only, ...others] = order.suggestions
  return (
    <tr>
      <td>
        <Checkbox checked={isTaken} disabled={others.length > 0} onChange={onToggle}>
          <DocumentNumber number={order.display_id} />
        </Checkbox>
      </td>
      <td>
        <div className="muted">{order.full_address}</div>
        {others.length > 0 ? (
          <div className="text-bad">{t('orderList.addresses.split')}</div>
        ) : (
          only?.full_address
        )}
        {others.length === 0 && !order.is_certain && (
          <div className="text-bad">{t('orderList.addresses.printed')}</div>
        )}
      </td>
    </tr>
  )
}

/** The selected orders' old-format addresses beside their new ones, with the certain ones ticked. */
export function NewAddressDialog({
  orderIds,
  onClose,
}: {
  orderIds: string[]
  onClose(): void
}): ReactElement {
  const { t } = useTranslator()
  const { data: orders } = useRead('geo.oldAddresses', { order_ids: orderIds })
  const [ticks, setTicks] = useState<Record<string, boolean>>({})
  const isTaken = (order: OldAddress): boolean =>
    order.suggestions.length === 1 && (ticks[order.id] ?? order.is_certain)
  const taken = orders?.filter(isTaken) ?? []

  function take(): void {
    onClose()
    void runNewAddresses(taken)
  }

  return (
    <Dialog
      isOpen
      className="bulk-results"
      title={t('orderList.addresses.title')}
      isCloseButtonShown={false}
      onClose={onClose}
    >
      <DialogBody>
        <p className="muted">{t(orders?.length === 0 ? 'orderList.addresses.none' : 'address.mayBeSplit')}</p>
        {!orders && <Spinner size={24} />}
        <table className="lines new-addresses">
          <tbody>
            {orders?.map((order) => (
              <AddressRow
                key={order.id}
                order={order}
                isTaken={isTaken(order)}
                onToggle={() => setTicks({ ...ticks, [order.id]: !isTaken(order) })}
              />
            ))}
          </tbody>
        </table>
      </DialogBody>
      <DialogFooter
        actions={
          <>
            <Button text={t('common.cancel')} onClick={onClose} />
            <Button
              intent="primary"
              text={t('orderList.addresses.take', { orders: taken.length })}
              disabled={taken.length === 0}
              onClick={take}
            />
          </>
        }
      />
    </Dialog>
  )
}
