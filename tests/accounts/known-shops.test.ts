import { mkdirSync, rmSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { defaultShopFolder } from '@main/paths'
import {
  forgetShop,
  knownShops,
  lastShopFolder,
  makeShopFolder,
  rememberSwitch,
} from '@main/shops/known-shops'
import { afterEach, expect, test, vi } from 'vitest'
import { scratchFolder } from '../support/scratch'
import { openTestShop } from '../support/shop'

afterEach(() => vi.unstubAllEnvs())

async function shopIn(folder, name) {
  mkdirSync(folder, { recursive: true })
  await (await openTestShop('sqlite', { file: join(folder, 'shop.sqlite'), settings: { name } })).close()
  return folder
}

test('the last shop is remembered, and a lost list or folder loses no other shop', async () => {
  const home = scratchFolder()
  for (const variable of ['HOME', 'XDG_DATA_HOME', 'LOCALAPPDATA']) vi.stubEnv(variable, home)
  const names = () => knownShops().map(({ name }) => name)
  const first = await shopIn(defaultShopFolder(), 'Sen')
  expect([lastShopFolder(), names()]).toEqual([first, ['Sen']])

  const second = await shopIn(makeShopFolder(), 'Mây')
  const elsewhere = await shopIn(join(home, 'disk'), 'Gió')
  rememberSwitch(first, second)
  expect([lastShopFolder(), defaultShopFolder()]).toEqual([`${first}-2`, first])
  rememberSwitch(second, elsewhere)
  expect([lastShopFolder(), names()]).toEqual([elsewhere, ['Sen', 'Mây', 'Gió']])

  rmSync(elsewhere, { recursive: true })
  expect([lastShopFolder(), names()]).toEqual([first, ['Sen', 'Mây', null]])
  forgetShop(elsewhere)
  expect(names()).toEqual(['Sen', 'Mây'])
  writeFileSync(join(dirname(first), 'shops.json'), '{"folders": [')
  expect([lastShopFolder(), names()]).toEqual([first, ['Sen', 'Mây']])
})
