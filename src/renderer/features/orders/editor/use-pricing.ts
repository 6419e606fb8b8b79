import { isAllDigits, normalizePhone } from '@shared/phone'
import { salePrice } from '@shared/price-lists'
import { useEffect, useRef } from 'react'
import { useWatch } from 'react-hook-form'
import { useSession } from '../../../app/session'
import { type LoadedTerms, useSaleTerms } from '../../price-lists/use-sale-terms'
import { type EditorProps, quoteFor, useDraftVariations } from './terms'

interface Seen {
  /** The terms and the quantity. */
  circumstances: string
  listed: number
  price: number
}

function useDraftTerms(props: EditorProps): LoadedTerms {
  const { shop } = useSession()
  const [price_list_id, typedPhone, source, warehouse_id, currency] = useWatch({
    control: props.form.control,
    name: ['price_list_id', 'bill_phone_number', 'source', 'warehouse_id', 'order_currency'],
  })
  const phone = normalizePhone(typedPhone, shop.country_code)
  const order_id = phone === props.detail?.order.bill_phone_number ? props.detail.order.id : undefined
  const bill_phone_number = order_id || isAllDigits(phone) ? phone.slice(0, 100) : ''
  return useSaleTerms(
    { price_list_id, bill_phone_number, order_id, source, warehouse_id },
    quoteFor(currency, props),
  )
}

/**
 * The draft's terms of sale. Lines at their listed price follow the buyer, source, warehouse, currency and
 * quantity to their listed price. A typed price stays, and so does every price of an order that is only opened.
 */
export function usePricing(props: EditorProps): LoadedTerms {
  const { form, detail } = props
  const terms = useDraftTerms(props)
  const variations = useDraftVariations(form)
  useWatch({ control: form.control, name: 'items' })
  const seen = useRef(new Map<string, Seen>())

  useEffect(() => {
    if (detail?.limits.money) return
    const before = seen.current
    seen.current = new Map()
    const termsKey = [terms.quote?.currency, terms.offer?.warehouse_id, ...terms.lists.map(({ id }) => id)]
    const items = form.getValues('items')
    for (const [index, item] of items.entries()) {
      const variation = variations.get(item.variation_id)
      if (!variation || (item.line_id && !terms.isLoaded)) continue
      const namesakes = items.slice(0, index).filter((other) => other.variation_id === item.variation_id)
      const key = item.line_id ?? `${item.variation_id} ${namesakes.length}`
      const listed = salePrice(variation, item.quantity ?? 0, terms)
      const circumstances = [...termsKey, item.quantity].join()
      const last = before.get(key)
      const follows = last && last.circumstances !== circumstances && item.price === last.listed
      const price = follows ? listed.price : item.price
      seen.current.set(key, { circumstances, listed: listed.price, price })
      if (!follows && (!last || last.price === price)) continue
      const price_list = price === listed.price ? listed.price_list : null
      if (price !== item.price) form.setValue(`items.${index}.price`, price)
      if (price_list !== (item.price_list ?? null)) form.setValue(`items.${index}.price_list`, price_list)
    }
  })
  return terms
}
