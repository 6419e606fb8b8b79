import { byId } from '@shared/collections'
import { fieldRefusal, refusal } from '@shared/failure'
import { type FeeConfig, partnerName } from '@shared/fulfilment'
import { WHOLE_RATE } from '@shared/order-totals'
import { Can } from '@shared/permissions'
import { codeKey } from '@shared/text'
import { z } from 'zod'
import { activeConnections } from '../connections/store'
import { command, query } from '../engine/entries'
import { Amount, Code, Id, NoInput } from '../engine/fields'
import { saveRows } from '../engine/rows'
import type { Db } from '../tables'

/** The shop's account with a fulfilment partner: a connection, with its fees. */
export interface PartnerAccount {
  id: string
  name: string
  partner_id: number
  partner_name: string
  /** Confirmed orders of the partner's warehouses go to it by themselves. */
  sends_confirmed: boolean
  can_be_asked: boolean
  ffm_fee_configs: FeeConfig[]
}

export async function partnerAccounts(db: Db): Promise<PartnerAccount[]> {
  const connections = await activeConnections(db, 'fulfilment')
  if (connections.length === 0) return []
  const terms = byId(await db.selectFrom('fulfilment_terms').selectAll().execute())
  return connections.map(({ id, name, settings }) => ({
    id,
    name,
    partner_id: Number(settings.partner_id),
    partner_name: partnerName(Number(settings.partner_id)),
    sends_confirmed: Boolean(settings.sends_confirmed),
    can_be_asked: Boolean(settings.can_be_asked),
    ffm_fee_configs: JSON.parse(terms.get(id)?.ffm_fee_configs ?? '[]'),
  }))
}

export async function requireAccount(db: Db, id: string): Promise<PartnerAccount> {
  const account = (await partnerAccounts(db)).find((one) => one.id === id)
  if (!account) throw refusal('partners.errors.noAccount')
  return account
}

export const listAccounts = query({
  name: 'fulfilment.accounts',
  needs: { anyOf: [Can.ManageOrders, Can.ConnectServices] },
  reads: ['connections', 'fulfilment_terms'],
  input: NoInput,
  run: partnerAccounts,
})

const Fees = z.strictObject({
  service_type: Code.min(1),
  order_fee: Amount.default(0),
  item_fee: Amount.default(0),
  cod_rate: z.int().min(0).max(WHOLE_RATE).default(0),
})

export const saveFees = command({
  name: 'fulfilment.saveFees',
  kind: 'online',
  needs: Can.ConnectServices,
  /** The first service is the usual one. */
  input: z.strictObject({ connection_id: Id, ffm_fee_configs: z.array(Fees).max(20) }),
  async run(tx, { connection_id: id, ffm_fee_configs }) {
    await requireAccount(tx, id)
    const names = ffm_fee_configs.map(({ service_type }) => codeKey(service_type))
    const repeat = names.findIndex((name, place) => names.indexOf(name) < place)
    if (repeat >= 0) throw fieldRefusal(`ffm_fee_configs.${repeat}.service_type`, 'errors.nameInUse')
    await saveRows(tx, 'fulfilment_terms', [{ id, ffm_fee_configs: JSON.stringify(ffm_fee_configs) }])
    return { id }
  },
})
