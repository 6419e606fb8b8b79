import { consignmentOf, lackOf } from '@core/bookings/consignment'
import { activeConnections, type Connection } from '@core/connections/store'
import { orderLabel, requireOrder } from '@core/orders/store'
import type { Order } from '@core/orders/tables'
import { cardFor, readRateCards } from '@core/reconciliation/rate-cards'
import { abilitiesOf, type Consignment } from '@shared/carriers/bookings'
import { seesListed } from '@shared/departments'
import { type Message, Refusal, refusal } from '@shared/failure'
import { expectedFee } from '@shared/reconciliation/rate-card'
import { ConnectorFault } from '../frame/faults'
import type { AskContext } from '../frame/types'
import { messageOf } from '../trouble'
import { toParcel } from './addresses'
import type { CarrierConnector, Offer } from './carrier'

export interface Quote {
  connection_id: string
  offers: Offer[]
  /** For a carrier that gives no quotes: by the shop's rate card for it, if there is one. */
  estimate: number | null
  problem: Message | null
}

async function estimateOf(
  { read }: AskContext,
  connection: Connection,
  order: Order,
  consignment: Consignment,
): Promise<number | null> {
  const { recipient, weight_grams, cod } = consignment
  const rates = cardFor(
    await read(readRateCards),
    abilitiesOf(connection.service).partner_id,
    order.service_partner,
  )
  const parcel = { address: recipient.shipping_address, full_address: recipient.full_address, weight_grams }
  return expectedFee({ quote: null, rates, consignment: parcel }, { collected: cod, isReturned: false })
}

async function quoteBy(
  context: AskContext,
  connection: Connection,
  order: Order,
  consignment: Consignment,
): Promise<Quote> {
  const none = { connection_id: connection.id, offers: [], estimate: null, problem: null }
  try {
    const offers = await context.use<CarrierConnector, Offer[] | undefined>(
      connection.id,
      'bookings.jobs.quote',
      async (work) => {
        const parcel = await toParcel(work, work.connector.addresses, consignment)
        return work.connector.quote?.(work, parcel)
      },
      { subject: orderLabel(order), tolerant: true },
    )
    if (!offers) return { ...none, estimate: await estimateOf(context, connection, order, consignment) }
    if (offers.length > 0) return { ...none, offers: offers.toSorted((one, other) => one.fee - other.fee) }
    return {
      ...none,
      problem: { message_code: 'bookings.problems.noRoute', params: { name: connection.name } },
    }
  } catch (error) {
    if (error instanceof ConnectorFault) return { ...none, problem: messageOf({ connection }, error) }
    if (!(error instanceof Refusal)) throw error
    return {
      ...none,
      problem: messageOf({ connection }, { problem: 'refused', detail: '', failure: error.failure }),
    }
  }
}

export async function quotesFor(orderId: string, context: AskContext): Promise<Quote[]> {
  const { read, shop, actor } = context
  const found = await read((db) => requireOrder(db, orderId))
  const { order } = found
  const consignment = await read((db) =>
    consignmentOf(db, shop, found, { code: order.display_id, service: '' }),
  )
  const lack = lackOf(shop, consignment)
  if (lack) throw refusal(`bookings.obstacles.${lack}`)
  const connections = (await read((db) => activeConnections(db, 'carrier'))).filter(({ service }) =>
    seesListed(actor, 'partners', abilitiesOf(service).partner_id),
  )
  return Promise.all(connections.map((connection) => quoteBy(context, connection, order, consignment)))
}
