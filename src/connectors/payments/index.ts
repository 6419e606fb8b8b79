import { LinkJob } from '@core/payment-links/store'
import { findShop } from '@core/shop/store'
import { present } from '@shared/collections'
import type { Connector, Family, HookRequest, Received, Work } from '../frame/types'
import { toShopUnits } from './charges'
import type { Gateway, Verdict } from './gateway'
import { paymentJobs } from './jobs'
import { mercadopago } from './mercadopago'
import { momo } from './momo'
import { onepay } from './onepay'
import { stripe } from './stripe'
import { vnpay } from './vnpay'
import { xendit } from './xendit'
import { zalopay } from './zalopay'

/** The shop's account may serve its website too, whose payments are none of Sampan's. */
async function receive(gateway: Gateway, work: Work, request: HookRequest): Promise<Received> {
  const notice = await gateway.readNotice(work, request)
  const answer = (verdict: Verdict, jobs: Received['jobs'] = []): Received => ({
    jobs,
    reply: gateway.replyTo?.(verdict),
  })
  const link = await work.read((db) =>
    db
      .selectFrom('payment_links')
      .selectAll()
      .where('code', '=', notice?.code ?? '')
      .where('connection_id', '=', work.connection.id)
      .executeTakeFirst(),
  )
  if (!notice || !link) return answer('unknown')
  if (link.state === 'paid') return answer('repeated')
  const { key, outcome } = notice
  const job = { type: LinkJob.Notice, key, subject: link.order_number, payload: { id: link.id } }
  const shop = present(await work.read(findShop))
  // An amount that is not the link's is believed only when the service, being asked, says it again.
  if (outcome?.state === 'paid' && toShopUnits(outcome.amount, shop) !== link.amount)
    return answer('otherAmount', [job])
  const said = outcome?.state === 'paid' ? outcome : undefined
  return answer('taken', [{ ...job, payload: { id: link.id, outcome: said } }])
}

const connectors = [momo, vnpay, zalopay, onepay, stripe, xendit, mercadopago].map(
  (gateway): Connector => ({ ...gateway, receive: (work, request) => receive(gateway, work, request) }),
)

export const paymentFamily: Family = { connectors, jobs: paymentJobs, polls: [] }
