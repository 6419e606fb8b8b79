import { z } from 'zod'
import { fault, notYet } from '../../frame/faults'
import type { Link } from '../../frame/types'
import type { Label, Parcel } from '../channel'
import { listOf, rawsOf, Text } from '../shapes'
import { askShop, callShop } from './api'
import { findOrders, type ShopeeOrder, trackingOf } from './orders'

const shipping_document_type = 'THERMAL_AIR_WAYBILL'
const NOT_MADE = 'logistics.shipping_document_should_print_first'
const MAKING_MS = 5000
const BOOKING_MS = 30_000

const Needed = z.array(z.string()).nullish()
const Ways = z.object({
  info_needed: z.object({ pickup: Needed, dropoff: Needed, non_integrated: Needed }),
  dropoff: z.object({ branch_list: listOf(z.object({ branch_id: z.int() })) }).nullish(),
  pickup: z
    .object({
      address_list: listOf(
        z.object({
          address_id: z.int(),
          address_flag: listOf(Text),
          time_slot_list: listOf(z.object({ pickup_time_id: Text, flags: listOf(Text) })),
        }),
      ),
    })
    .nullish(),
})
const Results = z.object({
  result_list: z.tuple([z.object({ status: Text, fail_error: Text, fail_message: Text })]),
})

interface Package {
  order_sn: string
  package_number?: string
}

async function requireOrder(link: Link, number: string): Promise<ShopeeOrder> {
  const [order] = rawsOf(await findOrders(link, [number]))
  if (!order) throw fault('malformed')
  return order
}

/** Shopee refuses a package's number unless its order is split. */
function packagesOf({ order_sn, package_list }: ShopeeOrder): Package[] {
  return package_list.length > 1
    ? package_list.map(({ package_number }) => ({ order_sn, package_number }))
    : [{ order_sn }]
}

/** The shop's choice where the carrier offers both: its pickup address at the time that Shopee suggests, or drop-off. */
function handover(
  link: Link,
  { info_needed: needed, pickup, dropoff }: z.output<typeof Ways>,
  { tracking }: Parcel,
): object {
  const addresses = pickup?.address_list ?? []
  const address =
    addresses.find(({ address_flag }) => address_flag.includes('pickup_address')) ?? addresses[0]
  if (needed.pickup && address && !(needed.dropoff && link.field('handover') === 'dropoff')) {
    const slots = address.time_slot_list
    const slot = slots.find(({ flags }) => flags.includes('recommended')) ?? slots[0]
    return { pickup: { address_id: address.address_id, pickup_time_id: slot?.pickup_time_id } }
  }
  if (needed.dropoff) {
    const branch_id = needed.dropoff.includes('branch_id') ? dropoff?.branch_list[0]?.branch_id : undefined
    return { dropoff: { branch_id } }
  }
  return { non_integrated: { tracking_number: tracking || undefined } }
}

export async function arrange(link: Link, number: string, parcel: Parcel): Promise<void> {
  const order = await requireOrder(link, number)
  const unbooked = order.package_list.filter((one) => one.logistics_status !== 'LOGISTICS_REQUEST_CREATED')
  for (const one of packagesOf(order)) {
    if (one.package_number && !unbooked.some(({ package_number }) => package_number === one.package_number))
      continue
    const ways = await askShop(link, 'logistics/get_shipping_parameter', { query: { ...one } }, Ways)
    await callShop(link, 'logistics/ship_order', { json: { ...one, ...handover(link, ways, parcel) } })
  }
}

/** Shopee makes a label when it is asked to, and takes a moment over it. */
async function labelOf(link: Link, one: Package, tracking: string): Promise<Label> {
  const ask = async (name: string, more = {}): Promise<z.output<typeof Results>['result_list'][0]> => {
    const json = { order_list: [{ ...one, shipping_document_type, ...more }] }
    return (await askShop(link, `logistics/${name}`, { json }, Results)).result_list[0]
  }
  let result = await ask('get_shipping_document_result')
  if (result.fail_error === NOT_MADE || result.status === 'FAILED') {
    const made = await ask('create_shipping_document', { tracking_number: tracking })
    result = made.fail_error ? made : await ask('get_shipping_document_result')
  }
  if (result.status === 'PROCESSING') throw notYet(MAKING_MS)
  if (result.status !== 'READY') throw fault('refused', result.fail_message || result.fail_error)
  const json = { shipping_document_type, order_list: [one] }
  return { tracking, pdf: (await callShop(link, 'logistics/download_shipping_document', { json })).bytes }
}

export async function fetchLabels(link: Link, number: string): Promise<Label[]> {
  const order = await requireOrder(link, number)
  const codes = await trackingOf(link, [order])
  const labels: Label[] = []
  for (const [place, one] of packagesOf(order).entries()) {
    const tracking = codes.get(order.package_list[place]?.package_number ?? '')
    if (!tracking) throw notYet(BOOKING_MS)
    labels.push(await labelOf(link, one, tracking))
  }
  return labels
}
