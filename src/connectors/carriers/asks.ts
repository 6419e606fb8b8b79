import { MAY_BOOK } from '@core/bookings/commands'
import { Id } from '@core/engine/fields'
import { z } from 'zod'
import { ask } from '../frame/types'

/** What each connected carrier would charge for an order. One that fails says why, and the others still answer. */
const quote = ask({
  name: 'bookings.quote',
  needs: MAY_BOOK,
  input: z.strictObject({ order_id: Id }),
  run: async ({ order_id }, context) => (await import('./quotes')).quotesFor(order_id, context),
})

export const carrierAsks = [quote] as const
