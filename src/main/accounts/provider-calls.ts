import { NoInput, text } from '@core/engine/fields'
import { isSafeAddress, PROVIDER_VISITS, type ProviderVisit } from '@shared/accounts'
import { refusal } from '@shared/failure'
import { shell } from 'electron'
import { z } from 'zod'
import { type DesktopContext, desktopCall } from '../ipc/entries'
import { secretsOf } from '../secrets'
import { userWithIdentity } from './identify'
import type { Claims } from './provider-login'
import { Secret } from './tasks'

const CLIENT_SECRET = 'identity-provider'

let attempt: AbortController | undefined

export async function openBrowser(url: string): Promise<void> {
  await shell.openExternal(url).catch(() => {
    throw refusal('accounts.provider.noBrowser')
  })
}

/** It is kept with its issuer, so that changing the address never sends it to someone else. */
async function clientSecretFor(folder: string, issuer: string | undefined): Promise<string | undefined> {
  const kept = JSON.parse((await secretsOf(folder).get(CLIENT_SECRET)) ?? 'null')
  return kept && kept.issuer === issuer ? kept.secret : undefined
}

/** One at a time. It ends when anyone signs in or out, so that a late answer never changes the user. */
async function visitProvider(
  { session, folder, window, signal }: DesktopContext,
  visit: ProviderVisit,
  accept: (claims: Claims) => Promise<void>,
): Promise<void> {
  await session.settled()
  const { roster, state } = session
  if (!roster?.provider?.issuer) throw refusal('accounts.provider.none')
  attempt?.abort()
  const own = new AbortController()
  attempt = own
  const stopFollowing = session.onChange((change) => {
    if (change === 'left' || (session.state !== state && session.state !== 'locked')) own.abort()
  })
  try {
    const { logInAtProvider } = await import('./provider-login')
    await logInAtProvider({
      provider: roster.provider,
      clientSecret: await clientSecretFor(folder, roster.provider.issuer),
      shop: roster.shop,
      visit,
      redirect: new URL(window.webContents.getURL()).hash.slice(1).split('?')[0] ?? '',
      openBrowser,
      accept,
      signal: AbortSignal.any([signal, own.signal]),
    })
    if (!window.isDestroyed()) window.show()
  } finally {
    stopFollowing()
  }
}

const withProvider = desktopCall({
  name: 'signIn.withProvider',
  needs: 'member',
  beforeSignIn: true,
  input: NoInput,
  run: (_input, context) =>
    visitProvider(context, 'signIn', async (claims) =>
      context.session.admit(await userWithIdentity(context.call, claims)),
    ),
})

const linkOwn = desktopCall({
  name: 'signIn.linkIdentity',
  needs: 'member',
  input: z.strictObject({ visit: z.enum(PROVIDER_VISITS), current_password: Secret.default('') }),
  async run({ visit, current_password }, context) {
    const { call, session } = context
    const { user } = await call('shop.current', {})
    await call('credentials.confirm', { user_id: user.id, current_password })
    await visitProvider(context, visit, (claims) =>
      session.whileChangingAccounts(() => call('credentials.linkIdentity', claims)),
    )
  },
})

const testProvider = desktopCall({
  name: 'signIn.testProvider',
  needs: 'admin',
  input: z.strictObject({ issuer: text(500) }),
  async run({ issuer }) {
    const { discover } = await import('./provider-login')
    await discover({ issuer, client_id: 'sampan' })
    return true
  },
})

const hasClientSecret = desktopCall({
  name: 'signIn.hasClientSecret',
  needs: 'admin',
  input: NoInput,
  run: async (_input, { folder, call }) =>
    (await clientSecretFor(folder, (await call('accounts.provider', {}))?.issuer)) !== undefined,
})

/** An empty secret forgets the one that is kept. */
const saveClientSecret = desktopCall({
  name: 'signIn.saveClientSecret',
  needs: 'admin',
  input: z.strictObject({ secret: z.string().max(1000) }),
  async run({ secret }, { folder, call, emit }) {
    const issuer = (await call('accounts.provider', {}))?.issuer
    if (secret) await secretsOf(folder).set(CLIENT_SECRET, JSON.stringify({ issuer, secret }))
    else secretsOf(folder).delete(CLIENT_SECRET)
    emit({ type: 'changed', tables: [], queries: [hasClientSecret.name] })
  },
})

const openSubscriptions = desktopCall({
  name: 'signIn.openSubscriptions',
  needs: 'member',
  input: NoInput,
  async run(_input, { session }) {
    const address = session.roster?.provider?.subscriptions_url ?? ''
    if (!isSafeAddress(address)) throw refusal('accounts.provider.noSubscriptions')
    const url = new URL(address)
    url.searchParams.set('create', 'pos')
    await openBrowser(url.href)
  },
})

export const providerCalls = [
  withProvider,
  linkOwn,
  testProvider,
  hasClientSecret,
  saveClientSecret,
  openSubscriptions,
]
