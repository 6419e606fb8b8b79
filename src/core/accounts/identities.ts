import { DEFAULT_PROVIDER_SCOPE, isSafeAddress } from '@shared/accounts'
import { fieldRefusal, refusal } from '@shared/failure'
import { z } from 'zod'
import { command, query } from '../engine/entries'
import { Id, NoInput, says, text } from '../engine/fields'
import { saveRows } from '../engine/rows'
import type { Db } from '../tables'
import { findProvider, isProtected, requireSayOver } from './store'
import type { Identity } from './tables'

const FIRST_FREE_PORT = 1024
const LAST_PORT = 65_535

const Address = text(500)
  .refine((address) => address === '' || isSafeAddress(address), says('accounts.provider.unsafeAddress'))
  .default('')

const getProvider = query({
  name: 'accounts.provider',
  needs: 'admin',
  reads: ['identity_provider'],
  input: NoInput,
  run: async (db) => (await findProvider(db)) ?? null,
})

/** Whoever runs the provider can sign in as any linked user, so choosing it is not an ordinary setting. */
const saveProvider = command({
  name: 'accounts.saveProvider',
  kind: 'online',
  needs: 'admin',
  input: z.strictObject({
    name: text(60).default(''),
    issuer: Address,
    client_id: text(250).default(''),
    scope: text(250).default(DEFAULT_PROVIDER_SCOPE),
    redirect_port: z
      .int()
      .max(LAST_PORT)
      .refine((port) => port === 0 || port >= FIRST_FREE_PORT, says('accounts.provider.badPort'))
      .default(0),
    subscriptions_url: Address,
  }),
  async run(tx, provider) {
    if (provider.issuer && !provider.client_id) throw fieldRefusal('client_id', 'errors.required')
    if (provider.client_id && !provider.issuer) throw fieldRefusal('issuer', 'errors.required')
    await saveRows(tx, 'identity_provider', [{ id: 'shop', ...provider }])
  },
})

/** Links made with another provider stay, and count again if the shop goes back to it. */
export async function linkedIdentities(db: Db): Promise<Identity[]> {
  const issuer = (await findProvider(db))?.issuer
  return issuer ? db.selectFrom('identities').selectAll().where('issuer', '=', issuer).execute() : []
}

async function saveIdentity(tx: Db, identity: Omit<Identity, 'issuer'>): Promise<void> {
  const issuer = (await findProvider(tx))?.issuer
  if (!issuer) throw refusal('accounts.provider.none')
  if (!(await isProtected(tx))) throw refusal('accounts.ownerFirst')
  const isSame = (other: Identity): boolean =>
    identity.subject === null ? other.email === identity.email : other.subject === identity.subject
  if ((await linkedIdentities(tx)).some((other) => other.id !== identity.id && isSame(other))) {
    throw refusal('accounts.provider.linkedToAnother')
  }
  await saveRows(tx, 'identities', [{ ...identity, issuer }])
}

/** The first to sign in with this address, verified by the provider, becomes the user. */
const expectIdentity = command({
  name: 'credentials.expectIdentity',
  kind: 'online',
  needs: 'member',
  input: z.strictObject({ user_id: Id, email: z.email().toLowerCase() }),
  async run(tx, { user_id, email }, { actor, now }) {
    await requireSayOver(tx, actor, user_id)
    await saveIdentity(tx, { id: user_id, subject: null, email, set_at: now })
  },
})

const Claims = z.strictObject({ subject: z.string().min(1).max(255), email: text(320).toLowerCase() })

const linkIdentity = command({
  name: 'credentials.linkIdentity',
  kind: 'online',
  needs: 'member',
  input: Claims,
  run: (tx, claims, { actor, now }) => saveIdentity(tx, { id: actor.id, ...claims, set_at: now }),
})

/** `email` is empty unless the provider has verified it. */
const findIdentity = query({
  name: 'credentials.findIdentity',
  needs: 'member',
  reads: [],
  input: Claims,
  async run(db, { subject, email }) {
    const identities = await linkedIdentities(db)
    const found =
      identities.find((identity) => identity.subject === subject) ??
      identities.find((identity) => identity.subject === null && identity.email === email)
    return found ? { user_id: found.id, is_linked: found.subject !== null } : null
  },
})

export const identityEntries = [getProvider, saveProvider, expectIdentity, linkIdentity, findIdentity]
