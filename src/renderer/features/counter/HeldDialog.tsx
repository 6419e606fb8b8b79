import { Dialog, DialogBody } from '@blueprintjs/core'
import type { Cart } from '@core/counter/carts'
import { tendered } from '@shared/payments/tenders'
import type { KeyboardEvent, ReactElement } from 'react'
import { useTranslator } from '../../app/translator'
import { Badge } from '../../ui/labels'
import { totalsOf } from './cart'
import { arrowStep } from './list-keys'
import type { DialogProps } from './sale-dialogs'
import { till } from './till'

function moveFocus(event: KeyboardEvent<HTMLElement>): void {
  const step = arrowStep(event)
  const { nextElementSibling, previousElementSibling } = event.currentTarget
  const neighbour = step > 0 ? nextElementSibling : previousElementSibling
  if (step && neighbour instanceof HTMLElement) neighbour.focus()
}

export function HeldDialog({
  held,
  onClose,
}: DialogProps & { held: { cart: Cart; changed_at: number }[] }): ReactElement {
  const { t, money, dateTime } = useTranslator()
  return (
    <Dialog
      className="wide-dialog"
      isOpen
      title={t('counter.held.title')}
      isCloseButtonShown={false}
      onClose={onClose}
    >
      <DialogBody>
        <p className="muted">{t('counter.held.hint')}</p>
        <div>
          {held.map(({ cart, changed_at }, index) => (
            <button
              key={cart.id}
              type="button"
              className="till-choice"
              // biome-ignore lint/a11y/noAutofocus: a dialog that a key opened must be ready for the next key
              autoFocus={index === 0}
              onKeyDown={moveFocus}
              onClick={() => {
                till.resume(cart)
                onClose()
              }}
            >
              <span className="digits muted">{dateTime(changed_at)}</span>
              <b>{cart.bill_full_name || cart.bill_phone_number || t('counter.walkIn')}</b>
              <span className="grow ellipsis">{cart.lines.map((line) => line.name).join(', ')}</span>
              {cart.tenders.length > 0 && (
                <Badge tone="warn">{t('counter.held.paid', { amount: tendered(cart.tenders) })}</Badge>
              )}
              <b className="figure">{money(totalsOf(cart).due)}</b>
            </button>
          ))}
        </div>
      </DialogBody>
    </Dialog>
  )
}
