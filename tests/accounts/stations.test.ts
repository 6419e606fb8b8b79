import { newSalt, proofOf } from '@main/accounts/secrets'
import { isRightSecret } from '@main/accounts/verify'
import { expect, test } from 'vitest'
import { addStation, openAuthority, rowsOf } from '../sync/network'

async function setPin(shop, user_id, pin, kind = 'pin') {
  const salt = newSalt(kind).replace(/:\d+:8:\d:/, ':04:8:1:')
  const proofs = { [kind]: await proofOf(kind, pin, salt) }
  await shop.call('credentials.store', { user_id, secrets: [{ kind, salt }], proofs })
}

test('a station that is denied verifiers asks once, and then signs that user in offline', async () => {
  const authority = await openAuthority()
  const owner = (await authority.call('shop.current')).user.id
  const lan = (await authority.call('staff.save', { name: 'Lan', profile_id: 'packer' })).id
  await setPin(authority, owner, 'the owner’s password', 'password')
  const office = await addStation(authority)
  const bench = await addStation(authority, { holds_confidential: false })
  const tryPin = (station, secret) =>
    isRightSecret(station.call, { user_id: lan, kind: 'pin', secret }).catch(
      (error) => error.failure.message_code,
    )

  await setPin(office, lan, '2468')
  await bench.sync()
  office.isOffline = true
  bench.isOffline = true
  expect((await bench.call('credentials.roster')).is_protected).toBe(true)
  expect(await tryPin(office, '2468')).toBe(true)
  expect(await tryPin(bench, '2468')).toBe('accounts.firstTimeOnline')

  bench.isOffline = false
  expect([await tryPin(bench, '1111'), await tryPin(bench, '2468')]).toEqual([false, true])
  bench.isOffline = true
  expect([await tryPin(bench, '1111'), await tryPin(bench, '2468')]).toEqual([false, true])
  expect(await rowsOf(bench.db, 'credentials')).toEqual([])
  expect((await rowsOf(bench.db, 'known_credentials')).map(({ id }) => id)).toEqual([`${lan}:pin`])

  await setPin(authority, lan, '1357')
  bench.isOffline = false
  await bench.sync()
  expect([await tryPin(bench, '2468'), await tryPin(bench, '1357')]).toEqual([false, true])
})
