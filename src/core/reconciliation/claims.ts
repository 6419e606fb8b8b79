import { sum } from '@shared/arithmetic'
import { present } from '@shared/collections'
import { carrierParty } from '@shared/debts'
import { refusal } from '@shared/failure'
import { LOCALES } from '@shared/locales'
import { Can } from '@shared/permissions'
import { z } from 'zod'
import type { CarrierClaim } from '../carriers/tables'
import { settleDebts } from '../debts/ledger'
import { claimDebt } from '../debts/sales'
import { type Allocation, postSettlement } from '../debts/settlement'
import type { CommandContext } from '../engine/context'
import { command, query } from '../engine/entries'
import { Amount, Day, Id, page } from '../engine/fields'
import { forKeys, saveRows } from '../engine/rows'
import type { Db } from '../tables'
import { checkReceipt } from './closing'
import { withOrderFacts } from './order-facts'
import { requireParcel } from './parcels'

export type ClaimState = 'waiting' | 'part_paid' | 'paid' | 'given_up'
type Followed = CarrierClaim & { paid: number; owed: number; state: ClaimState }

function stateOf({ amount, given_up }: CarrierClaim, paid: number): ClaimState {
  if (given_up > 0) return 'given_up'
  if (paid >= amount) return 'paid'
  return paid > 0 ? 'part_paid' : 'waiting'
}

async function withPayments(db: Db, claims: readonly CarrierClaim[]): Promise<Followed[]> {
  const payments = await forKeys(
    claims.map((claim) => claim.id),
    (ids) =>
      db
        .selectFrom('debt_entries')
        .select(['document_id', 'amount'])
        .where('document_id', 'in', ids)
        .where('transaction_id', 'is not', null),
  )
  const paymentsOf = Map.groupBy(payments, (payment) => payment.document_id)
  return claims.map((claim) => {
    const paid = sum(paymentsOf.get(claim.id) ?? [], (payment) => -payment.amount)
    return {
      ...claim,
      paid,
      owed: Math.max(0, claim.amount - claim.given_up - paid),
      state: stateOf(claim, paid),
    }
  })
}

export async function standingClaims(db: Db): Promise<Followed[]> {
  const claims = db.selectFrom('carrier_claims').selectAll().where('status', '=', 'open').orderBy('id')
  return withPayments(db, await claims.execute())
}

async function requireClaim(db: Db, id: string): Promise<CarrierClaim> {
  const claim = await db.selectFrom('carrier_claims').selectAll().where('id', '=', id).executeTakeFirst()
  if (claim?.status !== 'open') throw refusal('carriers.errors.noOpenClaim')
  return claim
}

async function saveClaim(tx: Db, context: CommandContext, claim: CarrierClaim): Promise<void> {
  await saveRows(tx, 'carrier_claims', [claim])
  await settleDebts(tx, context, [claimDebt(claim)])
}

/** Readies a claim for a payment. One above what is asked for raises the claim, and is not owed back. */
export async function allocateToClaim(
  tx: Db,
  context: CommandContext,
  claim: CarrierClaim,
  payment: number,
): Promise<Allocation> {
  const paid = present((await withPayments(tx, [claim]))[0]).paid + payment
  const amount = Math.max(claim.amount, paid)
  await saveClaim(tx, context, { ...claim, amount, given_up: Math.min(claim.given_up, amount - paid) })
  return { document_id: claim.id, amount: payment }
}

/** Compensation that came by itself, and on no statement. */
const pay = command({
  name: 'reconciliation.payClaim',
  kind: 'request',
  readsConfidential: true,
  needs: Can.Reconcile,
  input: z.strictObject({ claim_id: Id, account_id: Id, amount: Amount.min(1), day: Day.optional() }),
  async run(tx, { claim_id, account_id, amount, day: typedDay }, context) {
    const claim = await requireClaim(tx, claim_id)
    const day = typedDay ?? context.businessDate
    await checkReceipt(tx, context, { account_id, day })
    const { carriage } = await requireParcel(tx, claim.order_id)
    await saveRows(tx, 'order_carriage', [{ ...carriage, compensation: carriage.compensation + amount }])
    const { id } = await postSettlement(tx, context, {
      party: carrierParty(claim),
      account_id,
      allocations: [await allocateToClaim(tx, context, claim, amount)],
      business_date: day,
      reference: claim.tracking ?? '',
      note: LOCALES[context.shop.language].reconciliation.notes.compensation,
    })
    return { id }
  },
})

const giveUp = command({
  name: 'reconciliation.giveUpClaim',
  kind: 'request',
  readsConfidential: true,
  needs: Can.Reconcile,
  input: z.strictObject({ claim_id: Id }),
  async run(tx, { claim_id }, context) {
    const claim = await requireClaim(tx, claim_id)
    const { owed } = present((await withPayments(tx, [claim]))[0])
    await saveClaim(tx, context, { ...claim, given_up: claim.given_up + owed })
    return { given_up: owed }
  },
})

const list = query({
  name: 'reconciliation.claims',
  needs: Can.Reconcile,
  reads: ['carrier_claims', 'debt_entries'],
  input: z.strictObject({ is_open: z.boolean().default(true), ...page }),
  async run(db, { is_open, offset, limit }) {
    const chosen = (await standingClaims(db)).filter((claim) => claim.owed > 0 === is_open)
    if (!is_open) chosen.reverse()
    return {
      rows: await withOrderFacts(db, chosen.slice(offset, offset + limit)),
      total: chosen.length,
      amount: sum(chosen, (claim) => (is_open ? claim.owed : claim.paid)),
    }
  },
})

export const claimEntries = [pay, giveUp, list]
