import { FIRST_CUSTOM_CARRIER_ID } from '@shared/carriers/catalogue'
import { unique } from '@shared/collections'
import { seesListed } from '@shared/departments'
import { fieldRefusal, refusal } from '@shared/failure'
import { Can } from '@shared/permissions'
import { codeKey } from '@shared/text'
import { z } from 'zod'
import { command, query } from '../engine/entries'
import { Code, Id, NoInput, says, text } from '../engine/fields'
import { saveRows } from '../engine/rows'
import { CARRIER_READS, readCarriers, requireCarrier } from './directory'

export const PartnerId = z.int().min(0)

const list = query({
  name: 'carriers.list',
  needs: 'staff',
  reads: [...CARRIER_READS, 'teams'],
  input: NoInput,
  async run(db, _input, { shop, actor }) {
    return (await readCarriers(db, shop)).filter(({ partner_id }) =>
      seesListed(actor, 'partners', partner_id),
    )
  },
})

/** Changes only what it is given. A suggested carrier is never hidden. */
const configure = command({
  name: 'carriers.configure',
  kind: 'online',
  needs: Can.ManageSettings,
  input: z.strictObject({
    partner_id: PartnerId,
    hide: z.boolean().optional(),
    suggest: z.boolean().optional(),
    services: z.array(Code.min(1)).max(30).optional(),
  }),
  async run(tx, { partner_id, hide, suggest, services }, { shop }) {
    await requireCarrier(tx, shop, partner_id)
    const id = String(partner_id)
    const stored = await tx.selectFrom('carrier_settings').selectAll().where('id', '=', id).executeTakeFirst()
    const row = stored ?? { id, hide: null, suggest: 0, services: null }
    if (suggest !== undefined) row.suggest = Number(suggest)
    if (suggest) row.hide = 0
    if (hide !== undefined) row.hide = Number(hide)
    if (hide) row.suggest = 0
    if (services) row.services = JSON.stringify(unique(services))
    await saveRows(tx, 'carrier_settings', [row])
    return { partner_id }
  },
})

/** A removed carrier stays on the orders that have it, marked as deleted. */
const saveCustom = command({
  name: 'carriers.saveCustom',
  kind: 'online',
  needs: Can.ManageSettings,
  input: z.strictObject({
    partner_id: PartnerId.optional(),
    name: text(60).min(1),
    color: z.string().regex(/^#[0-9a-f]{6}$/i, says('carriers.errors.notAColor')),
    is_removed: z.boolean().default(false),
  }),
  async run(tx, { name, color, is_removed, ...input }, { shop }) {
    const carriers = await readCarriers(tx, shop)
    const ownIds = carriers.filter(({ kind }) => kind === 'custom').map((carrier) => carrier.partner_id)
    if (input.partner_id !== undefined && !ownIds.includes(input.partner_id)) {
      throw refusal('carriers.errors.unknownCarrier')
    }
    const partner_id = input.partner_id ?? Math.max(FIRST_CUSTOM_CARRIER_ID - 1, ...ownIds) + 1
    const isTaken = carriers.some(
      (other) =>
        other.partner_id !== partner_id &&
        !other.is_removed &&
        (other.kind === 'custom' || !other.hide) &&
        codeKey(other.partner_name) === codeKey(name),
    )
    if (isTaken && !is_removed) throw fieldRefusal('name', 'errors.nameInUse')
    await saveRows(tx, 'custom_carriers', [
      { id: String(partner_id), name, color, is_removed: Number(is_removed) },
    ])
    return { partner_id }
  },
})

/** A carrier that has accounts always has exactly one default. */
const saveAccount = command({
  name: 'carriers.saveAccount',
  kind: 'online',
  needs: Can.ManageSettings,
  input: z.strictObject({
    id: Id.optional(),
    partner_id: PartnerId,
    name: text(60).min(1),
    customer_code: Code.default(''),
    is_default: z.boolean().default(false),
    is_removed: z.boolean().default(false),
  }),
  async run(tx, input, { shop, newId }) {
    const { partner_id } = input
    const { accounts } = await requireCarrier(tx, shop, partner_id)
    if (input.id && !accounts.some((account) => account.id === input.id)) {
      throw refusal('carriers.errors.unknownAccount')
    }
    const saved = { ...input, id: input.id ?? newId() }
    const others = accounts.filter((account) => account.id !== saved.id && !account.is_removed)
    if (!saved.is_removed && others.some((other) => codeKey(other.name) === codeKey(saved.name))) {
      throw fieldRefusal('name', 'errors.nameInUse')
    }
    const inUse = saved.is_removed ? others : [saved, ...others]
    const chosen = inUse.find((account) => account.is_default) ?? inUse[0]
    await saveRows(
      tx,
      'carrier_accounts',
      [saved, ...others].map(({ id, name, customer_code, is_removed }) => ({
        id,
        partner_id,
        name,
        customer_code,
        is_default: Number(id === chosen?.id),
        is_removed: Number(is_removed),
      })),
    )
    return { id: saved.id }
  },
})

export const settingEntries = [list, configure, saveCustom, saveAccount]
