import { Button, Dialog, DialogBody, DialogFooter } from '@blueprintjs/core'
import type { Cart, CartLine, Discount } from '@core/counter/carts'
import { lineName } from '@shared/catalog/full-name'
import { fieldRefusal } from '@shared/failure'
import { MAX_AMOUNT, type MoneyFormat } from '@shared/money'
import { tendered } from '@shared/payments/tenders'
import { isAllDigits, isUsualPhone, normalizePhone } from '@shared/phone'
import { type ReactElement, useEffect } from 'react'
import { useForm, useWatch } from 'react-hook-form'
import { call, useRead } from '../../app/api'
import { useSession } from '../../app/session'
import { useTranslator } from '../../app/translator'
import { CheckField } from '../../ui/choice-fields'
import { FormDialog } from '../../ui/FormDialog'
import { MoneyField, QuantityField, TextField } from '../../ui/form'
import { CustomerSummary } from '../customers/CustomerSummary'
import { discountText, lineAmounts, netOfLines, parseDiscount } from './cart'
import { till } from './till'

export interface DialogProps {
  onClose(): void
}

function checkedDiscount(text: string, base: number, format: MoneyFormat): Discount {
  const discount = parseDiscount(text, format)
  if (!discount) throw fieldRefusal('discount', 'counter.errors.notADiscount')
  if (!discount.is_rate && discount.value > base)
    throw fieldRefusal('discount', 'orders.errors.discountTooLarge')
  return discount
}

export function LineDialog({ line, onClose }: DialogProps & { line: CartLine }): ReactElement {
  const { t } = useTranslator()
  const { shop } = useSession()
  const defaultValues = {
    quantity: line.quantity,
    price: line.price,
    discount: discountText(line.discount, shop),
    is_upsale: line.is_upsale ?? false,
  }
  const marksUpsells = useRead('shop.settings', {}).data?.allow_selling_upsell_product
  const form = useForm({ defaultValues })

  async function save({ quantity, price, is_upsale, ...typed }: typeof defaultValues): Promise<unknown> {
    if (quantity <= 0) throw fieldRefusal('quantity', 'errors.moreThan', { limit: 0 })
    if (price < 0) throw fieldRefusal('price', 'errors.atLeast', { limit: 0 })
    const { total } = lineAmounts({ ...line, quantity, price })
    if (total > MAX_AMOUNT) throw fieldRefusal('quantity', 'orders.errors.lineTooLarge')
    const discount = checkedDiscount(typed.discount, total, shop)
    return till.changeLine(() => ({ ...line, quantity, price, discount, is_upsale }), line.variation_id)
  }

  return (
    <FormDialog title={lineName(line)} form={form} onSave={save} onClose={onClose}>
      <QuantityField control={form.control} name="quantity" label={t('common.quantity')} autoFocus />
      <MoneyField control={form.control} name="price" label={t('common.price')} />
      <TextField
        control={form.control}
        name="discount"
        label={t('counter.discount')}
        hint={t('counter.discountHint')}
      />
      {marksUpsells && (
        <CheckField control={form.control} name="is_upsale" label={t('orders.fields.is_upsale')} />
      )}
    </FormDialog>
  )
}

export function DiscountDialog({ cart, onClose }: DialogProps & { cart: Cart }): ReactElement {
  const { t } = useTranslator()
  const { shop } = useSession()
  const form = useForm({ defaultValues: { discount: discountText(cart.discount, shop) } })
  return (
    <FormDialog
      title={t('counter.keys.discount')}
      form={form}
      onSave={async ({ discount }) =>
        till.change({ discount: checkedDiscount(discount, netOfLines(cart), shop) })
      }
      onClose={onClose}
    >
      <TextField
        control={form.control}
        name="discount"
        label={t('counter.discount')}
        hint={t('counter.discountHint')}
        autoFocus
      />
    </FormDialog>
  )
}

export function CustomerDialog({ cart, onClose }: DialogProps & { cart: Cart | null }): ReactElement {
  const { t } = useTranslator()
  const { country_code } = useSession().shop
  const defaultValues = { phone: cart?.bill_phone_number ?? '', name: cart?.bill_full_name ?? '' }
  const form = useForm({ defaultValues })
  const phone = normalizePhone(useWatch({ control: form.control, name: 'phone' }), country_code)

  // The last buyer's name must not stay on another's phone number.
  useEffect(() => {
    if (phone !== defaultValues.phone && !form.getFieldState('name').isTouched) form.setValue('name', '')
  }, [phone, defaultValues.phone, form])

  async function save({ name }: typeof defaultValues): Promise<unknown> {
    if (phone && !isAllDigits(phone)) throw fieldRefusal('phone', 'errors.phoneNumberNotEmpty')
    const known = phone ? await call('customers.byPhone', { phone }) : null
    return till.change({ bill_phone_number: phone, bill_full_name: name.trim() || (known?.name ?? '') })
  }

  return (
    <FormDialog title={t('counter.keys.customer')} form={form} onSave={save} onClose={onClose}>
      <TextField control={form.control} name="phone" label={t('counter.phone')} autoFocus />
      <TextField control={form.control} name="name" label={t('counter.name')} hint={t('counter.nameHint')} />
      {isUsualPhone(phone, country_code) && <CustomerSummary phone={phone} />}
    </FormDialog>
  )
}

/** Unlike `Confirm`, it is answered by Enter. */
export function DiscardDialog({ cart, onClose }: DialogProps & { cart: Cart }): ReactElement {
  const { t } = useTranslator()
  const amount = tendered(cart.tenders)
  function discard(): void {
    till.discard()
    onClose()
  }
  return (
    <Dialog isOpen title={t('counter.keys.discard')} isCloseButtonShown={false} onClose={onClose}>
      <DialogBody>
        {t(amount > 0 ? 'counter.confirmDiscardPaid' : 'counter.confirmDiscard', { amount })}
      </DialogBody>
      <DialogFooter
        actions={
          <>
            <Button text={t('common.goBack')} onClick={onClose} />
            <Button intent="danger" autoFocus text={t('counter.keys.discard')} onClick={discard} />
          </>
        }
      />
    </Dialog>
  )
}
