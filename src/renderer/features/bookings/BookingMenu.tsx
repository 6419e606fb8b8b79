import './bookings.css'
import { Button, Menu, MenuItem, PopoverNext } from '@blueprintjs/core'
import { CaretDown, Truck } from '@blueprintjs/icons'
import { MAX_BOOKED_AT_ONCE } from '@shared/carriers/bookings'
import { type ReactElement, useState } from 'react'
import { useTranslator } from '../../app/translator'
import { Confirm } from '../../ui/Confirm'
import { DROPDOWN } from '../../ui/dropdown'
import { showSuccess } from '../../ui/toasts'
import { useAction } from '../../ui/use-action'
import { BulkBookingDialog } from './BulkBookingDialog'
import { useMayBook } from './connected'
import { QuoteDialog } from './QuoteDialog'

/** For the orders that are selected in the list. */
export function BookingMenu({ orderIds }: { orderIds: string[] }): ReactElement | null {
  const { t } = useTranslator()
  const canceling = useAction('bookings.cancel')
  const [asked, setAsked] = useState<'book' | 'cancel'>()
  if (!useMayBook()) return null

  const close = (): void => setAsked(undefined)
  const [only, ...others] = orderIds

  async function cancel(): Promise<void> {
    const canceled = await canceling.run({ order_ids: orderIds })
    if (canceled) showSuccess(t('bookings.canceling', canceled))
  }

  const menu =
    orderIds.length > MAX_BOOKED_AT_ONCE ? (
      <Menu>
        <MenuItem disabled text={t('bookings.tooMany', { limit: MAX_BOOKED_AT_ONCE })} />
      </Menu>
    ) : (
      <Menu>
        <MenuItem text={t('bookings.book')} onClick={() => setAsked('book')} />
        <MenuItem text={t('bookings.cancelMany')} onClick={() => setAsked('cancel')} />
      </Menu>
    )
  return (
    <>
      <PopoverNext {...DROPDOWN} content={menu}>
        <Button
          className="booking-menu"
          icon={<Truck />}
          text={t('bookings.bookShort')}
          endIcon={<CaretDown />}
        />
      </PopoverNext>
      {asked === 'book' &&
        (only && others.length === 0 ? (
          <QuoteDialog orderId={only} onClose={close} />
        ) : (
          <BulkBookingDialog orderIds={orderIds} onClose={close} />
        ))}
      {asked === 'cancel' && (
        <Confirm
          question={t('bookings.cancelManyQuestion')}
          action={t('bookings.cancelMany')}
          onConfirm={cancel}
          onClose={close}
        />
      )}
    </>
  )
}
