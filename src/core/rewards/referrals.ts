import { fieldRefusal, refusal } from '@shared/failure'
import { Can } from '@shared/permissions'
import { z } from 'zod'
import { levelOf } from '../customers/levels'
import { requireCustomer } from '../customers/store'
import type { CommandContext } from '../engine/context'
import { command, query } from '../engine/entries'
import { Code, Id } from '../engine/fields'
import { naturalId } from '../engine/ids'
import { saveRows } from '../engine/rows'
import { readSettings } from '../shop/settings'
import type { Db, Tables } from '../tables'
import { entriesWhere, opposite, postRewards } from './ledger'

/** No letter here is taken for a digit when it is read aloud or from a note. */
const ALPHABET = '23456789ABCDEFGHJKMNPQRSTUVWXYZ'
const CODE_LENGTH = 6

type Referral = Tables['referrals']

async function referralOf(db: Db, id: string): Promise<Referral> {
  const row = await db.selectFrom('referrals').selectAll().where('id', '=', id).executeTakeFirst()
  return row ?? { id, code: null, referrer_id: null }
}

function holderOf(db: Db, code: string): Promise<{ id: string } | undefined> {
  return db.selectFrom('referrals').select('id').where('code', '=', code).executeTakeFirst()
}

/** A code outlives a lost level, but is neither shown nor accepted until the customer has one again. */
async function mayRefer(db: Db, customerId: string): Promise<boolean> {
  const { only_customers_with_level_will_have_referral_code: needsLevel } = await readSettings(db)
  return !needsLevel || (await levelOf(db, customerId)) !== null
}

function codeFor(customerId: string, attempt: number): string {
  const bytes =
    naturalId('referral', customerId, attempt)
      .slice(-CODE_LENGTH * 2)
      .match(/../g) ?? []
  return bytes.map((byte) => ALPHABET[Number.parseInt(byte, 16) % ALPHABET.length]).join('')
}

const ofCustomer = query({
  name: 'referrals.ofCustomer',
  needs: Can.ViewCustomers,
  reads: ['referrals', 'customer_grades', 'shop_settings'],
  input: z.strictObject({ customer_id: Id }),
  async run(db, { customer_id }) {
    const { code, referrer_id } = await referralOf(db, customer_id)
    const may_refer = await mayRefer(db, customer_id)
    const referrer = await db
      .selectFrom('customers')
      .select(['id', 'name'])
      .where('id', '=', referrer_id ?? '')
      .executeTakeFirst()
    return { may_refer, code: may_refer ? code : null, referrer: referrer ?? null }
  },
})

const issueCode = command({
  name: 'referrals.issueCode',
  kind: 'online',
  needs: Can.UpdateCustomers,
  input: z.strictObject({ customer_id: Id }),
  async run(tx, { customer_id }) {
    await requireCustomer(tx, customer_id)
    if (!(await mayRefer(tx, customer_id))) throw refusal('rewards.referrals.needsLevel')
    const referral = await referralOf(tx, customer_id)
    let { code } = referral
    for (let attempt = 0; !code; attempt++) {
      if (!(await holderOf(tx, codeFor(customer_id, attempt)))) code = codeFor(customer_id, attempt)
    }
    await saveRows(tx, 'referrals', [{ ...referral, code }])
    return { code }
  },
})

const enterCode = command({
  name: 'referrals.enterCode',
  kind: 'online',
  needs: Can.UpdateCustomers,
  input: z.strictObject({ customer_id: Id, code: Code.min(1).toUpperCase() }),
  async run(tx, { customer_id, code }) {
    await requireCustomer(tx, customer_id)
    const referral = await referralOf(tx, customer_id)
    if (referral.referrer_id) throw refusal('rewards.referrals.alreadyReferred')
    const holder = await holderOf(tx, code)
    if (!holder || !(await mayRefer(tx, holder.id)))
      throw fieldRefusal('code', 'rewards.referrals.unknownCode')
    if (holder.id === customer_id) throw fieldRefusal('code', 'rewards.referrals.ownCode')
    await saveRows(tx, 'referrals', [{ ...referral, referrer_id: holder.id }])
    return { referrer_id: holder.id }
  },
})

export async function forgetReferrals(
  tx: Db,
  customerId: string,
  heirId: string | null = null,
): Promise<void> {
  await tx.deleteFrom('referrals').where('id', '=', customerId).execute()
  await tx
    .updateTable('referrals')
    .set({ referrer_id: heirId })
    .where('referrer_id', '=', customerId)
    .execute()
}

/** The survivor of a merge takes over the duplicate's points, and its code and referrer where it has none. */
export async function mergeRewards(
  tx: Db,
  context: CommandContext,
  { survivor_id, duplicate_id }: { survivor_id: string; duplicate_id: string },
): Promise<void> {
  const held = await entriesWhere(tx, 'point_entries', 'party_id', [duplicate_id])
  const moved = held.map((entry) => ({ ...entry, party_id: survivor_id }))
  await postRewards(tx, context, 'point_entries', [...held.map(opposite), ...moved])
  const both = [await referralOf(tx, survivor_id), await referralOf(tx, duplicate_id)]
  await forgetReferrals(tx, duplicate_id, survivor_id)
  if (both.every(({ code, referrer_id }) => !code && !referrer_id)) return
  const code = both.find((one) => one.code)?.code ?? null
  const referrers = both.map((one) => one.referrer_id)
  const referrer_id = referrers.find((id) => id && id !== survivor_id && id !== duplicate_id) ?? null
  await saveRows(tx, 'referrals', [{ id: survivor_id, code, referrer_id }])
}

export const referralEntries = [ofCustomer, issueCode, enterCode] as const
