import type { Description } from '@main/geo/addresses'
import { type AddressFields, levelsOf, MAX_ADDRESS_LENGTH, type ShippingAddress } from '@shared/address'
import { DEFAULT_DIAL_CODE } from '@shared/countries'
import { useEffect, useEffectEvent, useState } from 'react'
import { call, useRead } from '../../app/api'
import { useSession } from '../../app/session'
import { showFailure } from '../../ui/toasts'

export interface AddressEditing {
  /** Absent for an empty line. It may lag a keystroke behind. */
  description: Description | undefined
  countryCode: string
  setCountryCode(countryCode: string): void
  type(line: string): void
  pick(address: ShippingAddress): void
  /** Puts another address in place of this one, which can then be restored. */
  replace(fields: AddressFields): void
  /** What stood in the field before the places were rewritten. */
  replaced: AddressFields | undefined
  restore(): void
}

/** Keeps an address's line and its parts in step. The line is rewritten only when the user picks. */
export function useAddress(
  value: AddressFields,
  onValueChange: (value: AddressFields) => void,
): AddressEditing {
  const { full_address, shipping_address } = value
  const { shop } = useSession()
  const [chosenCountry, setCountryCode] = useState<string>()
  const [typedLine, setTypedLine] = useState<string>()
  const [rewrite, setRewrite] = useState<{ before: AddressFields; line: string }>()
  const countryCode =
    shipping_address?.country_code ?? chosenCountry ?? shop.country_code[0] ?? DEFAULT_DIAL_CODE
  const enabled = full_address.trim() !== '' && full_address.length <= MAX_ADDRESS_LENGTH
  const input = { full_address, shipping_address, country_code: countryCode }
  const read = useRead('geo.describe', input, { enabled, keepPrevious: true, quiet: true })
  const description = enabled ? read.data : undefined
  const replaced = rewrite?.line === full_address ? rewrite.before : undefined

  // Only typing changes the parts: merely opening an order must not edit it.
  const split = typedLine === full_address && !read.isPlaceholderData ? description : undefined
  const adopt = useEffectEvent(({ address }: Description) => {
    setTypedLine(undefined)
    if (address) onValueChange({ full_address, shipping_address: address })
  })
  useEffect(() => {
    if (split) adopt(split)
  }, [split])

  /** Correcting the house number keeps the places that were picked. */
  function partsKeptBy(line: string): ShippingAddress | null {
    if (!shipping_address || description?.places.length !== levelsOf(shipping_address).length) return null
    if (!line.endsWith(description.ending) || line.length > MAX_ADDRESS_LENGTH) return null
    return { ...shipping_address, street: line.slice(0, -description.ending.length).replace(/[\s,]+$/, '') }
  }

  function replace(fields: AddressFields): void {
    setRewrite({ before: replaced ?? { full_address, shipping_address }, line: fields.full_address })
    onValueChange({ full_address: fields.full_address, shipping_address: fields.shipping_address })
  }

  // A pick is shown a moment later, by when the form around the field may have changed.
  const [composed, setComposed] = useState<AddressFields>()
  const showComposed = useEffectEvent(replace)
  useEffect(() => {
    if (composed) showComposed(composed)
  }, [composed])

  return {
    description,
    countryCode,
    setCountryCode,
    replace,
    replaced: replaced?.full_address && replaced.full_address !== full_address ? replaced : undefined,
    type(line) {
      setTypedLine(line)
      setCountryCode(chosenCountry ?? countryCode)
      onValueChange({ full_address: line, shipping_address: partsKeptBy(line) })
    },
    pick: (address) => void call('geo.compose', address).then(setComposed, showFailure),
    restore: () => replaced && onValueChange(replaced),
  }
}
