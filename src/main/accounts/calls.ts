import { NoInput } from '@core/engine/fields'
import { z } from 'zod'
import { desktopCall } from '../ipc/entries'
import { Attempt, Recovery, Secret } from './tasks'

/** What anyone at this computer may know: the shop's name, and who can sign in and how. */
const state = desktopCall({
  name: 'signIn.state',
  needs: 'member',
  beforeSignIn: true,
  input: NoInput,
  async run(_input, { session }) {
    await session.settled()
    const { roster } = session
    const here = (roster?.users ?? []).filter((user) => user.may_work_here || user.id === session.user?.id)
    const users = here.map(({ id, name, is_owner, kinds }) => ({
      id,
      name,
      is_owner,
      has_password: kinds.includes('password'),
      has_pin: kinds.includes('pin'),
    }))
    return {
      state: session.state,
      user_id: session.user?.id ?? null,
      shop: roster && { name: roster.shop.name, language: roster.shop.language },
      users: users.filter((user) => user.has_password || user.has_pin || user.id === session.user?.id),
      has_badges: roster?.users.some(({ kinds }) => kinds.includes('badge')) ?? false,
      provider: roster?.provider?.issuer
        ? roster.provider.name || new URL(roster.provider.issuer).hostname
        : null,
      has_subscriptions: Boolean(roster?.provider?.subscriptions_url),
      lock_minutes: roster?.lock_minutes ?? 0,
    }
  },
})

const withSecret = desktopCall({
  name: 'signIn.withSecret',
  needs: 'member',
  beforeSignIn: true,
  input: Attempt,
  async run(attempt, { call, session }) {
    await call('credentials.check', attempt)
    await session.admit(attempt.user_id)
  },
})

const withBadge = desktopCall({
  name: 'signIn.withBadge',
  needs: 'member',
  beforeSignIn: true,
  input: z.strictObject({ code: Secret }),
  async run(badge, { call, session }) {
    await session.admit((await call('credentials.checkBadge', badge)).user_id)
  },
})

/** It signs nobody in, because a change of user would clear the new code from the screen before it was read. */
const recover = desktopCall({
  name: 'signIn.recover',
  needs: 'member',
  beforeSignIn: true,
  input: Recovery,
  run: (recovery, { call }) => call('credentials.recover', recovery),
})

const lock = desktopCall({
  name: 'signIn.lock',
  needs: 'member',
  beforeSignIn: true,
  input: NoInput,
  run: async (_input, { session }) => session.lock(),
})

const signOut = desktopCall({
  name: 'signIn.signOut',
  needs: 'member',
  input: NoInput,
  run: async (_input, { session }) => session.signOut(),
})

export const signInCalls = [state, withSecret, withBadge, recover, lock, signOut]
