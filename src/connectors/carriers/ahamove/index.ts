import type { NewsState } from '@shared/carriers/bookings'
import { DAY_MS } from '@shared/dates'
import { z } from 'zod'
import { fault } from '../../frame/faults'
import { parseJson } from '../../frame/http'
import type { HttpReply, HttpRequest, Link, Token } from '../../frame/types'
import { Code, Dong, REFUSALS, Words } from '../../vietnamese-replies'
import { AlreadyBooked, type CarrierConnector, type News, type Parcel } from '../carrier'
import { received } from '../hooks'
import { contents, instructions, international, kilograms } from '../writing'

const SERVICES = { BIKE: 'Siêu tốc', ECO: 'Tiết kiệm' }

const Refused = z.object({ code: Words, title: Words, description: Words })
const Seconds = z.number().nullish()
const Trip = z.object({
  _id: Code,
  status: z.string(),
  sub_status: Words,
  total_price: Dong.optional(),
  pickup_time: Seconds,
  complete_time: Seconds,
  cancel_time: Seconds,
  cancel_comment: Words,
  path: z
    .array(z.object({ status: Words, fail_comment: Words, tracking_number: Words, return_time: Seconds }))
    .min(2),
})
type Trip = z.output<typeof Trip>

function baseOf(link: Link): string {
  return `https://partner-api${link.connection.is_test ? 'stg' : ''}.ahamove.com/v3`
}

function reasonOf(reply: HttpReply): string {
  const { code, title, description } = reply.json(Refused)
  return description || title || code
}

/** A new token voids the last one, so there is only ever the stored one. */
async function signIn(link: Link): Promise<Token> {
  const json = { mobile: international(link.field('account_phone')), api_key: link.field('api_key') }
  const reply = await link.http({
    method: 'POST',
    url: `${baseOf(link)}/accounts/token`,
    json,
    accepts: REFUSALS,
  })
  if (reply.status >= 400) throw fault('wrongKey', reasonOf(reply))
  return { access: reply.json(z.object({ token: z.string().min(1) })).token, expires_at: link.now() + DAY_MS }
}

async function send(link: Link, path: string, request: Partial<HttpRequest> = {}): Promise<HttpReply> {
  const headers = { Authorization: `Bearer ${await link.token(() => signIn(link))}` }
  return link.http({ ...request, url: `${baseOf(link)}/${path}`, headers, accepts: REFUSALS })
}

function accepted(reply: HttpReply): HttpReply {
  if (reply.status >= 400) throw fault('refused', reasonOf(reply))
  return reply
}

function serviceId(link: Link, group: string): string {
  return `${link.field('city').toUpperCase()}-${group}`
}

function tripOf(link: Link, parcel: Parcel): object {
  const { from, to } = parcel
  return {
    order_time: 0,
    payment_method: parcel.payer === 'buyer' ? 'CASH_BY_RECIPIENT' : link.field('payment_method'),
    path: [
      { address: from.line, name: from.name, mobile: international(from.phone) },
      {
        address: to.line,
        name: to.name,
        mobile: international(to.phone),
        cod: parcel.cod,
        item_value: parcel.declared,
        tracking_number: parcel.code,
        remarks: instructions(parcel),
      },
    ],
    package_detail: [{ weight: kilograms(parcel), description: contents(parcel) }],
  }
}

/** A completed trip is only one that has ended: what became of the parcel is told at its stop. */
function outcomeOf(trip: Trip): [NewsState, seconds?: number | null] {
  const stop = trip.path.at(-1)
  if (trip.status === 'CANCELLED') return ['canceled', trip.cancel_time]
  if (trip.sub_status === 'RETURNED') return ['returned', stop?.return_time]
  if (trip.sub_status === 'IN_RETURN') return ['returning']
  if (stop?.status === 'FAILED') return ['undeliverable', trip.complete_time]
  if (stop?.status === 'COMPLETED') return ['delivered', trip.complete_time]
  if (trip.status === 'IN PROCESS') return ['out_for_delivery', trip.pickup_time]
  return [trip.status === 'COMPLETED' ? 'other' : 'request_received']
}

function newsOf(trip: Trip): News {
  const [state, seconds] = outcomeOf(trip)
  const stop = trip.path.at(-1)
  const note = trip.cancel_comment || stop?.fail_comment || (state === 'other' ? trip.status : '')
  const at = seconds ? Math.round(seconds * 1000) : undefined
  return { tracking: trip._id, code: stop?.tracking_number, state, at, note }
}

/** A driver comes as soon as it is booked, and takes the parcel without a label of Ahamove's. */
export const ahamove: CarrierConnector = {
  service: 'ahamove',
  perSecond: 3,
  addresses: 'text',

  async test(link) {
    await link.token(() => signIn(link))
    return undefined
  },

  async quote(link, parcel) {
    const names = new Map(Object.entries(SERVICES).map(([group, name]) => [serviceId(link, group), name]))
    const services = [...names.keys()].map((_id) => ({ _id, requests: [] }))
    const reply = await send(link, 'orders/estimates', {
      method: 'POST',
      json: { ...tripOf(link, parcel), services },
    })
    // A service that does not cover the route has an error in place of its figures.
    const Estimate = z.object({
      service_id: Code,
      data: z.object({ total_price: Dong }).nullish().catch(null),
    })
    return accepted(reply)
      .json(z.array(Estimate))
      .flatMap(({ service_id: service, data }) =>
        data ? [{ service, name: names.get(service) ?? service, fee: data.total_price }] : [],
      )
  },

  async book(link, parcel) {
    const service_id = parcel.service || serviceId(link, parcel.level === 'same_day' ? 'ECO' : 'BIKE')
    const json = { ...tripOf(link, parcel), service_id, requests: [] }
    const reply = await send(link, 'orders', { method: 'POST', json })
    if (reply.status === 409 && reply.text().includes('DUPLICATE_TRACKING_NUMBER')) {
      throw new AlreadyBooked(reasonOf(reply))
    }
    const Created = z.object({ order_id: Code, order: z.object({ total_price: Dong }).optional() })
    const { order_id, order } = accepted(reply).json(Created)
    return { tracking: order_id, fee: order?.total_price }
  },

  async find(link, code) {
    const reply = await send(link, `orders/tracks/${encodeURIComponent(code)}`)
    const [trip] = reply.status === 404 ? [] : accepted(reply).json(z.array(Trip))
    return trip && { tracking: trip._id, fee: trip.total_price }
  },

  async track(link, parcels) {
    const news: News[] = []
    for (const { tracking } of parcels) {
      const reply = await send(link, `orders/${encodeURIComponent(tracking)}`)
      if (reply.status !== 404) news.push(newsOf(accepted(reply).json(Trip)))
    }
    return news
  },

  async cancel(link, { tracking }) {
    const json = { comment: 'Shop huỷ đơn' }
    accepted(await send(link, `orders/${encodeURIComponent(tracking)}`, { method: 'DELETE', json }))
  },

  // Ahamove signs nothing, so the secret in the webhook's address is what vouches for a call.
  async receive(_link, request) {
    return received([newsOf(parseJson(request.body, Trip))])
  },
}
