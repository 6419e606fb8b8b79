import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import * as XLSX from '@e965/xlsx'
import { expect, test } from 'vitest'
import { openHostedShop } from '../reports/hosted-shop'
import { scratchFolder } from '../support/scratch'

test('goods documents and their lists go to Excel, with costs only for those who may see them', async () => {
  const shop = await openHostedShop({ language: 'en' })
  const [variation_id] = await shop.product('Tea', {
    custom_id: '007',
    retail_price: 90_000,
    cost: 40_000,
    opening_stock: [{ quantity: 20 }],
  })
  const save = (kind, quantity, move_to) =>
    shop.call('goods.save', { kind, party: '=Hoa', lines: [{ variation_id, quantity }], move_to })
  const { id } = await save('consignment', 2.5, 1)
  await save('consignment', 7, 2)
  await save('defect', 3, 1)
  const file = join(scratchFolder(), 'goods.xlsx')
  /** The rows below the caption and the header. */
  async function rowsOf(name, input, options = {}) {
    await shop.call(`exports.${name}`, { file, ...input }, options)
    const [sheet] = Object.values(XLSX.read(readFileSync(file)).Sheets)
    return XLSX.utils
      .sheet_to_json(sheet, { header: 1, blankrows: false })
      .slice(3)
      .map((row) => row.filter((cell) => cell !== ''))
  }

  expect(await rowsOf('goods', { id })).toEqual([
    ['007', 'Tea', 2.5, 0, 40_000, 100_000],
    ['Total', 2.5, 0, 100_000],
  ])
  const list = await rowsOf('goodsList', { filter: { kind: 'consignment' } })
  expect(list).toEqual([
    expect.arrayContaining(['Cancelled', 7]),
    expect.arrayContaining(['=Hoa', 2.5]),
    ['Not cancelled', 2.5, 0],
  ])
  expect((await rowsOf('away', { filter: { kind: 'consignment' } })).at(-1)).toEqual(['Total', 2.5, 100_000])
  expect((await rowsOf('writeOffs', { filter: {} }))[0]).toEqual(['007', 'Tea', 0, 3, 0, 0, 0, 3, 120_000])

  const { id: user_id } = await shop.call('staff.save', { name: 'Kho', permissions: ['ql_nhaphang'] })
  expect((await rowsOf('goods', { id }, { user_id }))[0]).toEqual(['007', 'Tea', 2.5, 0])
  await expect(rowsOf('goodsList', { filter: { kind: 'transfer' } }, { user_id })).rejects.toThrow()
})
