import { DEFAULT_LOCK_MINUTES, LOCK_MINUTES } from '@shared/accounts'
import { refusal } from '@shared/failure'
import { Can } from '@shared/permissions'
import { z } from 'zod'
import { command, query } from '../engine/entries'
import { Id, NoInput } from '../engine/fields'
import { saveRows } from '../engine/rows'
import { enrolledUsers } from '../stations/store'
import { credentialEntries } from './credentials'
import { identityEntries, linkedIdentities } from './identities'
import { findProvider, isProtected, methodId, requireSayOver } from './store'
import { SIGN_IN_TABLES } from './tables'

/** All that is needed to sign someone in. */
const roster = query({
  name: 'credentials.roster',
  needs: 'member',
  reads: [],
  input: NoInput,
  async run(db, _input, { shop }) {
    const methods = await db.selectFrom('sign_in_methods').selectAll().orderBy('id').execute()
    const identities = await linkedIdentities(db)
    const users = await db.selectFrom('users').selectAll().where('is_active', '=', 1).execute()
    const enrolled = (await enrolledUsers(db).executeTakeFirst())?.user_ids
    const autoLock = await db.selectFrom('auto_lock').select('minutes').executeTakeFirst()
    return {
      shop,
      is_protected: methods.length > 0,
      lock_minutes: autoLock?.minutes ?? DEFAULT_LOCK_MINUTES,
      provider: (await findProvider(db)) ?? null,
      users: users.map(({ id, name, is_owner }) => {
        const own = methods.filter((method) => method.user_id === id)
        const identity = identities.find((one) => one.id === id)
        return {
          id,
          name,
          is_owner: is_owner === 1,
          may_work_here: !enrolled || (JSON.parse(enrolled) as string[]).includes(id),
          kinds: own.map(({ kind }) => kind),
          has_identity: identity !== undefined,
          /** Each is gone once its secret or link is replaced or taken away. */
          marks: [...own.map(({ salt }) => salt), ...(identity?.subject ? [identity.subject] : [])],
        }
      }),
    }
  },
})

export type Roster = Awaited<ReturnType<typeof roster.run>>

const get = query({
  name: 'accounts.get',
  needs: 'member',
  reads: SIGN_IN_TABLES,
  input: z.strictObject({ user_id: Id }),
  async run(db, { user_id }, { actor }) {
    const { isOwner } = await requireSayOver(db, actor, user_id)
    const user = await db
      .selectFrom('users')
      .select('name')
      .where('id', '=', user_id)
      .executeTakeFirstOrThrow()
    const identity = (await linkedIdentities(db)).find(({ id }) => id === user_id)
    return {
      name: user.name,
      is_owner: isOwner,
      is_protected: await isProtected(db),
      has_provider: Boolean((await findProvider(db))?.issuer),
      methods: await db
        .selectFrom('sign_in_methods')
        .select(['kind', 'set_at'])
        .where('user_id', '=', user_id)
        .execute(),
      identity: identity ? { email: identity.email, is_linked: identity.subject !== null } : null,
    }
  },
})

/** Once the shop has passwords, these people are shut out until they are given a way in. */
const shutOut = query({
  name: 'accounts.shutOut',
  needs: Can.ManageStaff,
  reads: SIGN_IN_TABLES,
  input: NoInput,
  async run(db): Promise<string[]> {
    if (!(await isProtected(db))) return []
    const methods = await db.selectFrom('sign_in_methods').select('user_id as id').execute()
    const admitted = new Set([...methods, ...(await linkedIdentities(db))].map(({ id }) => id))
    const users = await db.selectFrom('users').select('id').where('is_active', '=', 1).orderBy('id').execute()
    return users.map(({ id }) => id).filter((id) => !admitted.has(id))
  },
})

const remove = command({
  name: 'accounts.remove',
  kind: 'online',
  needs: 'member',
  input: z.strictObject({ user_id: Id, kind: z.enum(['password', 'pin', 'badge', 'identity']) }),
  async run(tx, { user_id, kind }, { actor }) {
    const { isOwner } = await requireSayOver(tx, actor, user_id)
    if (kind === 'identity')
      return void (await tx.deleteFrom('identities').where('id', '=', user_id).execute())
    // Or anyone at a user's open screen could take the password away, and then set one without knowing it.
    if (kind === 'password' && (isOwner || user_id === actor.id)) throw refusal('accounts.passwordStays')
    for (const table of ['sign_in_methods', 'credentials'] as const) {
      await tx.deleteFrom(table).where('id', '=', methodId(user_id, kind)).execute()
    }
  },
})

const setAutoLock = command({
  name: 'accounts.setAutoLock',
  kind: 'local',
  needs: Can.ManageSettings,
  input: z.strictObject({ minutes: z.literal(LOCK_MINUTES) }),
  run: (tx, { minutes }) => saveRows(tx, 'auto_lock', [{ id: 'station', minutes }]),
})

export const accountEntries = [
  roster,
  get,
  shutOut,
  remove,
  setAutoLock,
  ...credentialEntries,
  ...identityEntries,
]
