import type { Finding } from '@core/shop-merge/findings'
import { refusal, toFailure } from '@shared/failure'
import { Can, missingPermission } from '@shared/permissions'
import type { Endpoint, Progress, TypedCall } from '@shared/rpc'
import { type Login, signInAt } from '../accounts/gate'
import type { ShopApi } from '../host/registry'

type Call = TypedCall<ShopApi>

const MOST_FINDINGS = 200

interface Counts {
  created: number
  matched: number
}

export interface MergeReport {
  /** The other shop's name. */
  from: string
  /** A product is matched if any of its variations is. */
  products: Counts
  variations: Counts
  customers: Counts
  /** The first of what a person should look at, and how many there are in all. */
  findings: Finding[]
  finding_count: number
}

export interface Merge {
  /** The other shop's gate. */
  gate: Endpoint
  login: Login
  /** This shop, as the user who merges. */
  into: Call
  isPreview: boolean
  progress?(progress: Progress): void
  signal?: AbortSignal
}

interface Run extends Merge {
  from: Call
  from_shop_id: string
  report: MergeReport
}

function add(total: Counts, more: Counts): void {
  total.created += more.created
  total.matched += more.matched
}

async function copyImages({ from, into }: Run, ids: readonly string[]): Promise<void> {
  for (const id of ids) {
    const image = await from('shopMerge.offerImage', { id })
    if (image) await into('shopMerge.takeImage', image)
  }
}

async function mergeProducts(run: Run, combos: boolean, total: number): Promise<void> {
  const { from, into, from_shop_id, report } = run
  let after = ''
  for (;;) {
    run.signal?.throwIfAborted()
    const products = await from('shopMerge.offerProducts', { after, combos })
    after = products.at(-1)?.id ?? ''
    if (!after) return
    const plan = await into('shopMerge.previewProducts', { from_shop_id, products })
    const wanted = products.filter(({ id }) => plan.wanted_ids.includes(id))
    if (!run.isPreview && wanted.length > 0) {
      await copyImages(run, plan.missing_image_ids)
      await into('shopMerge.takeProducts', { from_shop_id, products: wanted })
    }
    add(report.products, plan.products)
    add(report.variations, plan.variations)
    report.finding_count += plan.findings.length
    report.findings.push(...plan.findings.slice(0, MOST_FINDINGS - report.findings.length))
    run.progress?.({
      step: 'shops.merge.products',
      done: report.products.created + report.products.matched,
      total,
    })
  }
}

async function mergeCustomers(run: Run, total: number): Promise<void> {
  const { from, into, from_shop_id, report } = run
  // The other shop may hold one phone twice, which a preview of one page at a time would not see.
  const takenPhones = new Set<string>()
  let after = ''
  for (;;) {
    run.signal?.throwIfAborted()
    const customers = await from('shopMerge.offerCustomers', { after })
    after = customers.at(-1)?.id ?? ''
    if (!after) return
    const plan = await into('shopMerge.previewCustomers', { from_shop_id, customers })
    const unmatched = new Set(plan.wanted_ids)
    const wanted = customers.filter(({ id, phones }) => {
      if (!unmatched.has(id) || phones.some((phone) => takenPhones.has(phone))) return false
      for (const phone of phones) takenPhones.add(phone)
      return true
    })
    if (!run.isPreview && wanted.length > 0) {
      await copyImages(run, plan.missing_image_ids)
      await into('shopMerge.takeCustomers', { from_shop_id, customers: wanted })
    }
    add(report.customers, { created: wanted.length, matched: customers.length - wanted.length })
    run.progress?.({
      step: 'shops.merge.customers',
      done: report.customers.created + report.customers.matched,
      total,
    })
  }
}

async function enter({ gate, login }: Merge): Promise<Call> {
  await signInAt(gate, login).catch((error) => {
    const needsPassword = toFailure(error).message_code === 'accounts.cli.needed'
    throw needsPassword ? refusal('shops.merge.passwordNeeded') : error
  })
  const from = gate.call as Call
  const { user } = await from('shop.current', {})
  if (missingPermission(user, Can.MergeShops))
    throw refusal('shops.merge.notAllowedThere', { name: user.name })
  return from
}

/**
 * Copies the products and customers that this shop lacks, a page in each command, and changes none that it has.
 * Stopped halfway, it is completed by running it again.
 */
export async function mergeShop(merge: Merge): Promise<MergeReport> {
  merge.progress?.({ step: 'shops.merge.opening', done: 0 })
  const here = await merge.into('shopMerge.summary', {})
  const from = await enter(merge)
  const there = await from('shopMerge.summary', {})
  if (there.id === here.id) throw refusal('shops.merge.sameShop')
  if (there.currency !== here.currency) {
    throw refusal('shops.merge.otherCurrency', { here: here.currency, there: there.currency })
  }
  if (there.decimals !== here.decimals) throw refusal('shops.merge.otherDecimals')

  const none = (): Counts => ({ created: 0, matched: 0 })
  const report: MergeReport = {
    from: there.name,
    products: none(),
    variations: none(),
    customers: none(),
    findings: [],
    finding_count: 0,
  }
  const run = { ...merge, from, from_shop_id: there.id, report }
  // A combo's parts must be here before it.
  for (const combos of [false, true]) await mergeProducts(run, combos, there.products)
  await mergeCustomers(run, there.customers)
  return report
}
