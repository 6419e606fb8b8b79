import { type ReactElement, useEffect, useRef, useState } from 'react'
import { useRead } from '../../app/api'
import { useTranslator } from '../../app/translator'
import { FormError } from '../../ui/form'
import { Page } from '../../ui/Page'
import { useAction } from '../../ui/use-action'
import { KeyButton } from '../packing/KeyButton'
import { prepareSounds } from '../packing/sounds'
import { useScan } from '../scanning/use-scan'
import { CartLines } from './CartLines'
import { HeldDialog } from './HeldDialog'
import { ProductEntry } from './ProductEntry'
import { SalePane } from './SalePane'
import { CustomerDialog, DiscardDialog, DiscountDialog, LineDialog } from './sale-dialogs'
import { ShiftBar } from './shifts/ShiftBar'
import { TenderDialog } from './TenderDialog'
import { PromotionsDialog } from './TillPromotions'
import { till, useLookups, useTill } from './till'
import { useHasReceiptPrinter } from './use-till-options'
import '../packing/packing.css'
import './counter.css'

type SaleDialog = 'line' | 'customer' | 'discount' | 'promotions' | 'held' | 'discard'

function ErrandTrouble(): ReactElement | null {
  const { t } = useTranslator()
  const trouble = useRead('printing.errandTrouble', {}).data
  if (!trouble) return null
  return (
    <FormError
      message={`${t(`counter.trouble.${trouble.errand}`)} ${t(`printing.problems.${trouble.problem}`)}`}
    />
  )
}

/** Before payment it prints the bill, and after it the receipt. */
function PrintKey(): ReactElement {
  const { t } = useTranslator()
  const { cart, sold } = useTill()
  const hasPrinter = useHasReceiptPrinter()
  const print = useAction('printing.print')
  return (
    <KeyButton
      shortcut="F8"
      text={t(sold ? 'counter.keys.reprint' : 'counter.keys.bill')}
      disabled={!hasPrinter || !(sold || cart?.lines.length)}
      onPress={sold ? () => print.run({ template: 'receipt', order_ids: [sold.id] }) : till.printBill}
    />
  )
}

export default function CounterPage(): ReactElement {
  const { t } = useTranslator()
  const { cart, selected, isTendering, problem } = useTill()
  const held =
    useRead('counter.carts', {}).data?.filter((one) => one.is_held && one.cart.id !== cart?.id) ?? []
  const [dialog, setDialog] = useState<SaleDialog>()
  const entry = useRef<HTMLInputElement>(null)
  const line = cart?.lines[selected]
  const isEmpty = useLookups() === 0 && !line
  const close = (): void => setDialog(undefined)
  const focusEntry = (): void => entry.current?.focus()

  useEffect(() => {
    prepareSounds()
    till.load()
  }, [])
  useEffect(() => {
    if (!dialog && !isTendering) entry.current?.focus()
  }, [dialog, isTendering])
  useScan((_code, scan) => {
    // What these dialogs show is about to change.
    if (dialog === 'line' || dialog === 'promotions') close()
    if (!document.activeElement?.closest('[role=dialog]')) focusEntry()
    till.scan(scan)
  })

  return (
    <Page title={t('counter.title')} actions={<ShiftBar onDone={focusEntry} />}>
      <div className="till">
        <div className="till-sale">
          <ProductEntry inputRef={entry} />
          <FormError message={problem ?? undefined} />
          <ErrandTrouble />
          <CartLines onEdit={() => till.withLines(() => setDialog('line'))} />
        </div>
        <SalePane />
        <div className="till-keys">
          <KeyButton
            shortcut="F2"
            text={t('counter.keys.line')}
            disabled={isEmpty}
            onPress={() => till.withLines(() => setDialog('line'))}
          />
          <KeyButton shortcut="F3" text={t('counter.keys.customer')} onPress={() => setDialog('customer')} />
          <KeyButton
            shortcut="F4"
            text={t('counter.keys.discount')}
            disabled={isEmpty}
            onPress={() => till.withLines(() => setDialog('discount'))}
          />
          <KeyButton shortcut="F5" text={t('promotions.sale.key')} onPress={() => setDialog('promotions')} />
          <KeyButton shortcut="F6" text={t('counter.keys.hold')} disabled={isEmpty} onPress={till.hold} />
          <KeyButton
            shortcut="F7"
            text={t('counter.keys.held', { count: held.length })}
            disabled={held.length === 0}
            onPress={() => setDialog('held')}
          />
          <PrintKey />
          <KeyButton
            shortcut="Escape"
            text={t('counter.keys.discard')}
            disabled={!cart}
            onPress={() => setDialog('discard')}
          />
        </div>
      </div>
      {isTendering && cart && <TenderDialog cart={cart} />}
      {dialog === 'line' && line && <LineDialog line={line} onClose={close} />}
      {dialog === 'customer' && <CustomerDialog cart={cart} onClose={close} />}
      {dialog === 'discount' && cart && <DiscountDialog cart={cart} onClose={close} />}
      {dialog === 'promotions' && <PromotionsDialog cart={cart} onClose={close} />}
      {dialog === 'held' && <HeldDialog held={held} onClose={close} />}
      {dialog === 'discard' && cart && <DiscardDialog cart={cart} onClose={close} />}
    </Page>
  )
}
