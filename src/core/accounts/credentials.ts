import { BADGE_NUMBER_DIGITS, SECRET_KINDS, waitAfter } from '@shared/accounts'
import { refusal } from '@shared/failure'
import { z } from 'zod'
import { command, query } from '../engine/entries'
import { Id } from '../engine/fields'
import { saveRows } from '../engine/rows'
import type { Db } from '../tables'
import { findMethod, isProtected, methodId, requireSayOver } from './store'
import type { AccountTables, SECRET_TABLES, SignInMethod } from './tables'

// Only Sampan's own processes call these: no window or command line can. They never see a secret, only its proof.

const Kind = z.enum(SECRET_KINDS)
const Proof = z.hex().length(64)
const Salt = z.string().regex(/^scrypt:\d{2}:\d:\d:[0-9a-f]{32}$/)
const Claim = { user_id: Id, kind: Kind }
const NO_MISSES = { misses: 0, missed_at: 0 }

/** Verifiers are hashes, so the time that comparing them takes says nothing of the proof. */
async function verifierOf(proof: string): Promise<string> {
  const digest = await crypto.subtle.digest('SHA-256', new TextEncoder().encode(proof))
  return [...new Uint8Array(digest)].map((byte) => byte.toString(16).padStart(2, '0')).join('')
}

/** A row about an earlier secret counts for nothing. */
function findCredential(
  db: Db,
  table: (typeof SECRET_TABLES)[number],
  { id, salt }: SignInMethod,
): Promise<AccountTables['credentials'] | undefined> {
  return db.selectFrom(table).selectAll().where('id', '=', id).where('salt', '=', salt).executeTakeFirst()
}

const challenge = query({
  name: 'credentials.challenge',
  needs: 'member',
  reads: [],
  input: z.strictObject(Claim),
  async run(db, { user_id, kind }) {
    const method = await findMethod(db, user_id, kind)
    if (!method) return null
    const { misses, missed_at } = (await findCredential(db, 'known_credentials', method)) ?? NO_MISSES
    return { salt: method.salt, misses, missed_at }
  },
})

const findBadge = query({
  name: 'credentials.findBadge',
  needs: 'member',
  reads: [],
  input: z.strictObject({ badge_number: z.string() }),
  async run(db, { badge_number }) {
    const badge = db.selectFrom('sign_in_methods').select('user_id').where('badge_number', '=', badge_number)
    return (await badge.executeTakeFirst()) ?? null
  },
})

/** Answers `unknown` on a station that holds no verifier of this secret, which must then ask the authority. */
const match = query({
  name: 'credentials.match',
  needs: 'member',
  reads: [],
  input: z.strictObject({ ...Claim, proof: Proof }),
  async run(db, { user_id, kind, proof }): Promise<'right' | 'wrong' | 'unknown'> {
    const method = await findMethod(db, user_id, kind)
    if (!method) return 'wrong'
    const verifier =
      (await findCredential(db, 'credentials', method))?.verifier ??
      (await findCredential(db, 'known_credentials', method))?.verifier
    if (!verifier) return 'unknown'
    return verifier === (await verifierOf(proof)) ? 'right' : 'wrong'
  },
})

/** It answers and never refuses, since a refusal would undo the count of misses. */
const prove = command({
  name: 'credentials.prove',
  kind: 'online',
  needs: 'member',
  conceals: ['proof'],
  input: z.strictObject({ kind: Kind, proof: Proof }),
  async run(tx, { kind, proof }, { actor, now }) {
    const method = await findMethod(tx, actor.id, kind)
    const credential = method && (await findCredential(tx, 'credentials', method))
    if (!credential) return { is_right: false, wait_ms: 0 }
    const wait_ms = waitAfter(credential, now)
    if (wait_ms > 0) return { is_right: false, wait_ms }
    const is_right = credential.verifier === (await verifierOf(proof))
    const misses = is_right ? NO_MISSES : { misses: credential.misses + 1, missed_at: now }
    await saveRows(tx, 'credentials', [{ ...credential, ...misses }])
    return { is_right, wait_ms }
  },
})

/** Counts a miss on this station or, given the right proof, forgets the misses and keeps its verifier. */
const note = command({
  name: 'credentials.note',
  kind: 'local',
  needs: 'member',
  input: z.strictObject({ ...Claim, right_proof: Proof.optional() }),
  async run(tx, { user_id, kind, right_proof }, { now }) {
    const method = await findMethod(tx, user_id, kind)
    if (!method) return
    const known = await findCredential(tx, 'known_credentials', method)
    const outcome = right_proof
      ? { verifier: await verifierOf(right_proof), ...NO_MISSES }
      : { verifier: known?.verifier ?? null, misses: (known?.misses ?? 0) + 1, missed_at: now }
    await saveRows(tx, 'known_credentials', [{ id: method.id, salt: method.salt, ...outcome }])
  },
})

const unblockPin = command({
  name: 'credentials.unblockPin',
  kind: 'local',
  needs: 'member',
  input: z.strictObject({ user_id: Id }),
  async run(tx, { user_id }) {
    await tx
      .updateTable('known_credentials')
      .set(NO_MISSES)
      .where('id', '=', methodId(user_id, 'pin'))
      .execute()
  },
})

const NewSecret = z.strictObject({
  kind: Kind,
  salt: Salt,
  badge_number: z.string().length(BADGE_NUMBER_DIGITS).optional(),
})

/** Replaces some of a user's secrets together, so that the owner's first password never lacks its recovery code. */
const store = command({
  name: 'credentials.store',
  kind: 'online',
  needs: 'member',
  conceals: ['proofs'],
  input: z.strictObject({
    user_id: Id,
    secrets: z.array(NewSecret).min(1),
    proofs: z.partialRecord(Kind, Proof),
  }),
  async run(tx, { user_id, secrets, proofs }, { actor, now }) {
    const { isOwner } = await requireSayOver(tx, actor, user_id)
    const turnsOn = isOwner && secrets.some(({ kind }) => kind === 'password')
    if (!turnsOn && !(await isProtected(tx))) throw refusal('accounts.ownerFirst')
    for (const { kind, salt, badge_number = null } of secrets) {
      const proof = proofs[kind]
      if (!proof || (kind === 'badge') !== (badge_number !== null)) throw refusal('errors.invalid')
      if (kind === 'recovery' && !isOwner) throw refusal('accounts.ownerOnly')
      const taken = tx.selectFrom('sign_in_methods').select('id').where('badge_number', '=', badge_number)
      if (badge_number && (await taken.executeTakeFirst())) throw refusal('accounts.badgeNumberTaken')
      const id = methodId(user_id, kind)
      await saveRows(tx, 'sign_in_methods', [{ id, user_id, kind, salt, badge_number, set_at: now }])
      await saveRows(tx, 'credentials', [{ id, salt, verifier: await verifierOf(proof), ...NO_MISSES }])
    }
  },
})

/** The shop acts as its owner again. */
const clear = command({
  name: 'credentials.clear',
  kind: 'online',
  needs: 'admin',
  input: z.strictObject({}),
  async run(tx, _input, { actor }) {
    if (!(await requireSayOver(tx, actor, actor.id)).isOwner) throw refusal('accounts.ownerOnly')
    for (const table of ['sign_in_methods', 'credentials', 'identities'] as const) {
      await tx.deleteFrom(table).execute()
    }
  },
})

export const credentialEntries = [challenge, findBadge, match, prove, note, unblockPin, store, clear]
