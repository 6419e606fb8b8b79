import { join } from 'node:path'
import { openGate, recoverAt, signInAt } from '@main/accounts/gate'
import { mayHear, userOfCall } from '@main/accounts/window-access'
import { WindowSession } from '@main/accounts/window-session'
import { listen, tryConnect } from '@main/host/local-socket'
import { serialScan } from '@shared/scanning/scan'
import { afterEach, expect, onTestFinished, test, vi } from 'vitest'
import { scratchFolder } from '../support/scratch'
import { openHost, outcome } from './host'

// At its real cost, scrypt would take most of a minute here. The command line's test runs it so.
vi.mock('@main/accounts/secrets', async (original) => {
  const secrets = await original()
  return { ...secrets, newSalt: (kind) => secrets.newSalt(kind).replace(/:\d+:8:\d:/, ':04:8:1:') }
})
afterEach(() => vi.useRealTimers())

const PASSWORD = 'chợ nổi Cái Răng'

async function protectedShop(file = undefined) {
  const host = openHost(file)
  await host.call('shop.create', { language: 'en' })
  const owner = (await host.call('shop.current')).user.id
  const lan = (await host.call('staff.save', { name: 'Lan', permissions: ['ql_donhang'] })).id
  const { recovery_code } = await host.call('accounts.setPassword', { user_id: owner, password: PASSWORD })
  await host.call('accounts.setPassword', { user_id: lan, password: 'lan’s password' })
  await host.call('accounts.setPin', { user_id: lan, pin: '2468' })
  return { host, owner, lan, recovery_code }
}

const check = (host, user_id, kind, secret) =>
  outcome(host.call('credentials.check', { user_id, kind, secret }))

test('misses are counted across restarts, also when they come together', async () => {
  vi.useFakeTimers({ toFake: ['Date'] })
  const file = join(scratchFolder(), 'shop.sqlite')
  const { host, owner, lan } = await protectedShop(file)
  const guesses = await Promise.all(
    [1, 2, 3, 4, 5, 6, 7].map((guess) => check(host, owner, 'password', `${guess}`)),
  )
  expect(guesses).toEqual([
    ...Array(5).fill('accounts.wrong.password'),
    ...Array(2).fill('accounts.waitSeconds'),
  ])
  await host.close()

  const reopened = openHost(file)
  expect(await check(reopened, owner, 'password', PASSWORD)).toBe('accounts.waitSeconds')
  expect(await check(reopened, lan, 'pin', '2468')).toBe('done')
  vi.setSystemTime(Date.now() + 30_000)
  expect(await check(reopened, owner, 'password', PASSWORD)).toBe('done')
  expect(await check(reopened, owner, 'password', 'again')).toBe('accounts.wrong.password')
  expect(await check(reopened, owner, 'password', PASSWORD)).toBe('done')
})

test('ten misses block a PIN until its user signs in another way', async () => {
  vi.useFakeTimers({ toFake: ['Date'] })
  const { host, lan } = await protectedShop()
  for (let miss = 0; miss < 10; miss++) {
    expect(await check(host, lan, 'pin', '0000')).toBe('accounts.wrong.pin')
    vi.setSystemTime(Date.now() + 86_400_000)
  }
  expect(await check(host, lan, 'pin', '2468')).toBe('accounts.pinBlocked')
  expect(await check(host, lan, 'password', 'lan’s password')).toBe('done')
  expect(await check(host, lan, 'pin', '2468')).toBe('done')
})

test('one’s own secrets change only with the present password, and a new badge ends the last', async () => {
  const { host, lan } = await protectedShop()
  const own = (name, input) => host.call(name, { user_id: lan, ...input }, { user_id: lan })
  expect(await outcome(own('accounts.setPin', { pin: '1111' }))).toBe('errors.required')
  expect(await outcome(own('accounts.issueBadge', { current_password: 'guess' }))).toBe(
    'accounts.wrong.password',
  )
  expect(await outcome(own('accounts.setPin', { pin: '12a' }))).toBe('accounts.notAPin')
  expect(await outcome(own('accounts.setPassword', { password: 'short' }))).toBe('accounts.passwordTooShort')

  const first = await own('accounts.issueBadge', { current_password: 'lan’s password' })
  expect(await host.call('credentials.checkBadge', first)).toEqual({ user_id: lan })
  const second = await host.call('accounts.issueBadge', { user_id: lan })
  const altered = { code: second.code.slice(0, -1) + ((Number(second.code.at(-1)) + 1) % 10) }
  for (const badge of [first, altered, { code: '8930001112223' }]) {
    expect(await outcome(host.call('credentials.checkBadge', badge))).toBe('accounts.wrong.badge')
  }
  await host.call('accounts.remove', { user_id: lan, kind: 'badge' })
  expect(await outcome(host.call('credentials.checkBadge', second))).toBe('accounts.wrong.badge')
})

test('a recovery code sets the owner’s password once, and is replaced', async () => {
  const { host, owner, recovery_code } = await protectedShop()
  const gate = openGate(host)
  expect(await outcome(recoverAt(gate, 'AAAA-AAAA', 'a new password'))).toBe('accounts.wrong.recovery')
  const next = await recoverAt(gate, recovery_code.toLowerCase(), 'a new password')
  expect(await check(host, owner, 'password', PASSWORD)).toBe('accounts.wrong.password')
  expect(await check(host, owner, 'password', 'a new password')).toBe('done')
  expect(await outcome(recoverAt(gate, recovery_code, 'another password'))).toBe('accounts.wrong.recovery')
  expect(await outcome(recoverAt(gate, next, 'another password'))).toBe('done')
})

test('over the local socket, a user must be backed by a password', async () => {
  const { host, owner, lan } = await protectedShop()
  const folder = scratchFolder()
  const listener = await listen(folder, host)
  onTestFinished(() => listener.close({ drain: false }))
  const socket = await tryConnect(folder)
  const whoAmI = (user_id) => socket.call('shop.current', {}, { user_id })

  for (const named of [undefined, owner]) expect(await outcome(whoAmI(named))).toBe('accounts.cli.needed')
  expect(await outcome(signInAt(socket, { user: 'Lan', password: '2468' }))).toBe('accounts.wrong.password')
  expect(await outcome(whoAmI(lan))).toBe('accounts.cli.needed')
  await signInAt(socket, { user: 'lan', password: 'lan’s password' })
  expect((await whoAmI(owner)).user.name).toBe('Lan')
  expect(await outcome(socket.call('credentials.unblockPin', { user_id: lan }))).toBe('errors.unknownCall')
  expect(await outcome((await tryConnect(folder)).call('shop.current', {})), 'another connection').toBe(
    'accounts.cli.needed',
  )
  await host.call('staff.save', { id: lan, name: 'Lan', is_active: false })
  expect(await outcome(whoAmI())).toBe('errors.userNotFound')
})

test('a shop without passwords acts as its owner, until it gets one', async () => {
  const host = openHost()
  const session = new WindowSession(host)
  await host.call('shop.create', { language: 'en' })
  await host.call('staff.save', { name: 'Lan' })
  const gate = openGate(host)
  const { user: owner } = await gate.call('shop.current', {})
  await signInAt(gate, { user: 'Lan' })
  expect([owner.name, (await gate.call('shop.current', {})).user.name]).toEqual(['Owner', 'Lan'])
  expect(await userOfCall(session, new AbortController().signal)).toBeUndefined()
  session.lock()
  expect(session.state).toBe('open')

  await host.call('accounts.setPassword', { user_id: owner.id, password: PASSWORD })
  expect(await outcome(gate.call('shop.current', {}))).toBe('accounts.cli.needed')
  await session.settled()
  expect(session.state).toBe('locked')
  await host.call('accounts.turnOff', { current_password: PASSWORD })
  await session.settled()
  expect(session.state).toBe('open')
})

test('a locked window’s calls wait for the same user, and are dropped for another', async () => {
  const { host, owner, lan } = await protectedShop()
  const session = new WindowSession(host)
  const calling = () => userOfCall(session, new AbortController().signal)
  const turn = () => new Promise((resolve) => setImmediate(resolve, 'waiting'))
  expect(await outcome(calling())).toBe('accounts.signInFirst')
  await session.admit(lan)
  session.lock()
  const held = calling()
  expect(await Promise.race([held, turn()])).toBe('waiting')
  const hears = (code) => mayHear(session, { type: 'scanned', heard: serialScan(code, 'COM1') })
  expect([hears('8930001112223'), hears('9998000100000000000000')]).toEqual([false, true])
  await session.admit(lan)
  expect(await held).toBe(lan)

  session.lock()
  const dropped = outcome(calling())
  await turn()
  await session.admit(owner)
  expect([await dropped, await calling()]).toEqual(['cancelled', owner])
})

test('a secret replaced elsewhere locks its user’s window, and leaving the shop signs them out', async () => {
  const { host, lan } = await protectedShop()
  const session = new WindowSession(host)
  const stateAfter = (change) => change.then(() => session.settled()).then(() => session.state)
  const newPin = () => host.call('accounts.setPin', { user_id: lan, pin: '1357' })
  await session.admit(lan)
  expect(await stateAfter(host.call('accounts.issueBadge', { user_id: lan }))).toBe('signed_in')
  expect(await stateAfter(session.whileChangingAccounts(newPin))).toBe('signed_in')
  expect(await stateAfter(newPin())).toBe('locked')
  expect(await stateAfter(host.call('staff.save', { id: lan, name: 'Lan', is_active: false }))).toBe(
    'signed_out',
  )
  expect(await outcome(session.admit(lan))).toBe('accounts.inactive')
})
