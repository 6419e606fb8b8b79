import { text } from '@core/engine/fields'
import type { AddressFields } from '@shared/address'
import { normalizePhone } from '@shared/phone'
import { z } from 'zod'
import { job } from '../host/entries'

const parseChat = job({
  name: 'geo.parseChat',
  needs: 'member',
  lane: 'lists',
  reads: [],
  input: z.strictObject({ text: text(5000) }),
  async run(input, { shop }): Promise<{ name: string; phone: string } & AddressFields> {
    const [name = '', phone = '', rest = ''] = input.text.split(/(\+?\d(?:[ .-]?\d){9,10})(.*)/s)
    return {
      name: name.trim(),
      phone: normalizePhone(phone, shop.country_code),
      full_address: rest.trim(),
      shipping_address: null,
    }
  },
})

export const geoJobs = [parseChat]
