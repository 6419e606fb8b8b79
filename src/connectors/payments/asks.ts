import { receivedForSale } from '@core/banking/feed'
import { Id } from '@core/engine/fields'
import { LinkRequest } from '@core/payment-links/links'
import { requireLink } from '@core/payment-links/store'
import { linkStanding } from '@shared/payments/links'
import { Can } from '@shared/permissions'
import { z } from 'zod'
import { ask } from '../frame/types'
import { type GatewayWork, LOOK_EVERY_MS, openCharge, recordOutcome } from './charges'

async function makeLink(work: GatewayWork, id: string): Promise<void> {
  const { charge } = await openCharge(work, id)
  const { url, qr, remote_id = '', ignoresExpiry } = await work.connector.create(work, charge)
  await work.call('paymentLinks.recordMade', {
    id,
    url,
    qr: qr || url,
    remote_id,
    expires_at: ignoresExpiry ? null : charge.expires_at,
    first_look_ms: work.connector.lookEveryMs ?? LOOK_EVERY_MS,
  })
}

/** If the reply is lost, nobody has the link's address and nobody can pay it, so asking again is safe. */
const create = ask({
  name: 'paymentLinks.create',
  needs: Can.ManageOrders,
  input: LinkRequest,
  async run(request, { call, read, use }) {
    const { id, is_new } = await call('paymentLinks.begin', request)
    const { order_number: subject } = await read((db) => requireLink(db, id))
    if (is_new)
      await use(
        request.connection_id,
        'paymentLinks.actions.create',
        (work: GatewayWork) => makeLink(work, id),
        { subject },
      )
    const { url, qr, expires_at } = await read((db) => requireLink(db, id))
    return { id, url, qr, expires_at }
  },
})

/** Asks now, also about a link that is no longer watched. */
const check = ask({
  name: 'paymentLinks.check',
  needs: Can.ManageOrders,
  input: z.strictObject({ id: Id, order_id: Id }),
  async run({ id, order_id }, { read, use, now }) {
    const { connection_id, order_number: subject } = await read((db) => requireLink(db, id, order_id))
    async function look(work: GatewayWork): Promise<void> {
      const opened = await openCharge(work, id)
      await recordOutcome(work, opened, await work.connector.status(work, opened.charge))
    }
    await use(connection_id, 'paymentLinks.actions.check', look, { subject })
    return { standing: linkStanding(await read((db) => requireLink(db, id)), now()) }
  },
})

/** A till asks this while it shows a VietQR code. Each time, the feeds are read without waiting for their turn. */
const receivedAtCounter = ask({
  name: 'paymentLinks.transferred',
  needs: Can.ManageOrders,
  input: z.strictObject({ sale_number: z.string().regex(/^\d{11}$/) }),
  async run({ sale_number }, { read, pollNow, shop, now }) {
    await pollNow('feeds.newest')
    return { amount: await read((db) => receivedForSale(db, sale_number, now(), shop.timezone)) }
  },
})

export const paymentAsks = [create, check, receivedAtCounter]
