import { existsSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { runSampan, sampan } from '../support/cli'
import { scratchFolder } from '../support/scratch'

const NO_OLD = { province: null, district: null, commune: null }

test('answers each line of a file in order, with no shop', async () => {
  const folder = scratchFolder()
  const [file, shop] = [join(folder, 'addresses.txt'), join(folder, 'shop')]
  const lines = ['5 Yên Phụ, P. Phúc Xá, Ba Đình, HN'.normalize('NFD'), '', 'phuong sai gon tphcm']
  writeFileSync(file, `\ufeff${lines.join('\r\n')}\r\n`)
  expect(await sampan(shop, 'address', file)).toMatchObject([
    {
      old: { province: 'Hà Nội', district: 'Ba Đình', commune: 'Phúc Xá' },
      new: { province: 'Hà Nội', commune: 'Hồng Hà' },
      new_full_address: '5 Yên Phụ, Phường Hồng Hà, Thành phố Hà Nội',
      is_suggestion: true,
    },
    { old: NO_OLD, new: { province: null, commune: null } },
    { old: NO_OLD, new: { province: 'Hồ Chí Minh', commune: 'Sài Gòn' }, is_suggestion: false },
  ])
  expect(existsSync(shop)).toBe(false)
})

test('refuses a file that cannot be read', async () => {
  const folder = scratchFolder()
  const { code, stderr } = await runSampan(folder, 'address', join(folder, 'missing.txt'))
  expect(code).toBe(1)
  expect(stderr).toContain('missing.txt cannot be read')
})
