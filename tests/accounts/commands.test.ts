import { createHash } from 'node:crypto'
import { SECRET_TABLES } from '@core/accounts/tables'
import { tablesOfClass } from '@core/tables'
import { proofOf } from '@main/accounts/secrets'
import { waitAfter } from '@shared/accounts'
import { describe, expect, test } from 'vitest'
import { DIALECTS, openTestShop } from '../support/shop'
import { PROOF, secretInput, storeSecret } from './secrets'

test('a proof is scrypt with the costs that its salt names', async () => {
  // The second test vector of RFC 7914.
  const salt = `scrypt:10:8:16:${Buffer.from('NaCl').toString('hex')}`
  expect(await proofOf('password', 'password', salt)).toBe(
    'fdbabe1c9d3472007856e7190d01e9fe7c6ad7cbc8237830e77376634b373162',
  )
  const quick = 'scrypt:4:8:1:00'
  expect(await proofOf('password', 'mật khẩu'.normalize('NFD'), quick)).toBe(
    await proofOf('password', 'mật khẩu', quick),
  )
  expect(await proofOf('recovery', 'ab0l o1 ', quick)).toBe(await proofOf('recovery', 'AB01-01', quick))
})

test('five tries are free, and then each miss doubles the wait, up to a quarter of an hour', () => {
  const seconds = [4, 5, 6, 7, 9, 10, 5000].map(
    (misses) => waitAfter({ misses, missed_at: 1000 }, 1000) / 1000,
  )
  expect(seconds).toEqual([0, 30, 60, 120, 480, 900, 900])
  expect(waitAfter({ misses: 5, missed_at: 1000 }, 21_000)).toBe(10_000)
  expect(waitAfter({ misses: 9, missed_at: 9e12 }, 1000)).toBe(0)
})

describe.each(DIALECTS)('on %s', (dialect) => {
  async function staffed() {
    const shop = await openTestShop(dialect)
    const hire = async (name, more) => (await shop.call('staff.save', { name, ...more })).id
    return {
      shop,
      owner: (await shop.call('shop.current')).user.id,
      admin: await hire('Admin', { is_admin: true }),
      manager: await hire('Manager', { permissions: ['ql_nhanvien', 'ql_donhang'] }),
      seller: await hire('Seller', { permissions: ['ql_donhang'] }),
      buyer: await hire('Buyer', { permissions: ['ql_nhaphang'] }),
    }
  }

  test('those whom the owner’s password shuts out are listed until they have a way in', async () => {
    const { shop, owner, admin, manager, seller, buyer } = await staffed()
    expect(await shop.call('accounts.shutOut')).toEqual([])
    await storeSecret(shop, owner, 'password')
    await storeSecret(shop, seller, 'pin')
    await shop.call('staff.save', { id: buyer, name: 'Buyer', is_active: false })
    expect(await shop.call('accounts.shutOut')).toEqual([admin, manager].toSorted())
  })

  test('nobody sets the secret of someone who can do more, and the owner goes first and last', async () => {
    const { shop, owner, admin, manager, seller, buyer } = await staffed()
    const refused = async (user_id, target, kind = 'pin') => {
      const failure = await shop.refused('credentials.store', secretInput(target, kind), { user_id })
      return failure.message_code ?? failure.permission
    }
    expect(await refused(owner, seller, 'password')).toBe('accounts.ownerFirst')
    expect(await refused(owner, owner)).toBe('accounts.ownerFirst')
    await storeSecret(shop, owner, 'password')
    await storeSecret(shop, seller, 'pin', { user_id: manager })
    await storeSecret(shop, seller, 'password', { user_id: seller })
    expect(await refused(seller, manager)).toBe('ql_nhanvien')
    expect(await refused(manager, buyer)).toBe('ql_nhaphang')
    expect(await refused(manager, admin)).toBe('admin')
    expect(await refused(admin, owner)).toBe('accounts.ownerOnly')
    expect(await refused(admin, admin, 'recovery')).toBe('accounts.ownerOnly')
    for (const user_id of [owner, seller]) {
      const failure = await shop.refused('accounts.remove', { user_id, kind: 'password' }, { user_id })
      expect(failure.message_code).toBe('accounts.passwordStays')
    }
    expect((await shop.refused('credentials.clear', {}, { user_id: admin })).message_code).toBe(
      'accounts.ownerOnly',
    )
    await shop.call('credentials.clear')
    expect((await shop.call('credentials.roster')).is_protected).toBe(false)
    expect(await shop.db.selectFrom('credentials').selectAll().execute()).toEqual([])
  })

  test('the authority counts the misses of stations, and only the two secret tables hold a verifier', async () => {
    const { shop, owner } = await staffed()
    await storeSecret(shop, owner, 'password')
    const prove = (proof) => shop.call('credentials.prove', { kind: 'password', proof })
    for (let miss = 0; miss < 5; miss++)
      expect(await prove('cd'.repeat(32))).toEqual({ is_right: false, wait_ms: 0 })
    expect(await prove(PROOF)).toEqual({ is_right: false, wait_ms: 29_000 })
    shop.now += 30_000
    expect((await prove(PROOF)).is_right).toBe(true)
    await shop.call('credentials.note', { user_id: owner, kind: 'password', right_proof: PROOF })

    const verifier = createHash('sha256').update(PROOF).digest('hex')
    const holders = []
    for (const table of tablesOfClass('shared', 'confidential', 'local')) {
      const rows = JSON.stringify(await shop.db.selectFrom(table).selectAll().execute())
      expect(rows, table).not.toContain(PROOF)
      if (rows.includes(verifier)) holders.push(table)
    }
    expect(holders).toEqual(SECRET_TABLES)
  })
})
