import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { parseFiles } from '@main/spreadsheets/import/parse-files'
import { describe, expect, test } from 'vitest'
import { openBuyingShop } from '../support/buying'
import { scratchFolder } from '../support/scratch'
import { DIALECTS } from '../support/shop'

describe.each(DIALECTS)('importing purchases on %s', (dialect) => {
  async function importer() {
    const shop = await openBuyingShop(dialect)
    const dress = await shop.product('DAM')
    const file = join(scratchFolder(), 'purchases.csv')
    async function load(rows, options = {}) {
      writeFileSync(file, rows.join('\n'))
      const request = { kind: 'purchases', files: [file], map: {}, formats: {}, status: 0 }
      const documents = []
      const faults = []
      await parseFiles({ ...request, shop: (await shop.call('shop.current')).shop }, async (message) => {
        if (message.type === 'documents')
          documents.push(...message.documents.map(({ json }) => JSON.parse(json)))
        if (message.type === 'done') faults.push(...message.summary.problems, ...message.summary.rejected)
      })
      const outcomes = await shop.call('imports.recordPurchases', { documents, ...options })
      return [
        ...faults.map(({ message }) => message.message_code),
        ...outcomes.map(({ verdict, messages }) =>
          verdict === 'rejected' ? messages[0].message_code : verdict,
        ),
      ]
    }
    return { shop, dress, load }
  }

  test('receives each paper once, with its supplier, discounts, freight and new products', async () => {
    const { shop, dress, load } = await importer()
    const rows = [
      'Số phiếu,Nhà cung cấp,Mã hàng,Tên hàng,SL,Đơn giá,Chiết khấu,Phí vận chuyển',
      'PN1,Xưởng Một,dam,,3,100.000,10%,30.000',
      ',,MU,Mũ cói,1,30.000,,',
      'PN1,Xưởng Hai,DAM,,1,103.000,,',
    ]
    expect(await load(rows)).toEqual(['created', 'created'])
    // 270,000 with nine tenths of the freight, and 103,000.
    expect(await shop.worth(dress)).toEqual([4, 400_000, 100_000])
    expect(await load(rows)).toEqual(['unchanged', 'unchanged'])
    expect(await load([rows[0], 'PN1,xưởng hai,DAM,,2,103.000,,'])).toEqual([
      'purchaseImport.errors.numberInUse',
    ])
    expect(await shop.stock(dress)).toEqual([4, 4])
    expect(await shop.call('catalog.listVariations')).toContainEqual(
      expect.objectContaining({ custom_id: 'MU', retail_price: 0, average_cost: 33_000 }),
    )
    expect((await shop.call('suppliers.page')).total).toBe(2)
    expect(await shop.problems()).toEqual([])
  })

  test('reads English headings and a file with no number, and refuses what it cannot trust', async () => {
    const { shop, dress, load } = await importer()
    const plain = ['SKU,Qty,Unit cost', 'DAM,2,50000']
    expect([...(await load(plain)), ...(await load(plain))]).toEqual(['created', 'unchanged'])
    expect(await load(['PO number,SKU,Qty,Unit cost', 'A,DAM,-1,5000', 'B,DAN,1,5000'])).toEqual([
      'imports.errors.negative',
      'purchaseImport.errors.unknownCode',
    ])
    expect(await load(['SKU,Qty', 'DAM,1'])).toEqual(['imports.errors.noPriceColumn'])
    expect(await load(['SKU,Qty,Unit cost', 'DAM,9,70000'], { is_history: true })).toEqual(['created'])
    expect(await shop.worth(dress)).toEqual([2, 100_000, 50_000])
  })

  test('does not add goods that a later count has already found', async () => {
    const { shop, dress, load } = await importer()
    const { id } = await shop.call('stocktaking.plan', { scope: 'warehouse' })
    await shop.call('stocktaking.count', { id, lines: [{ variation_id: dress, quantity: 8 }] })
    await shop.call('goods.move', { id, to: 1 })
    shop.now += 2 * 86_400_000
    const dated = (day) => ['Ngày nhập,SKU,Số lượng,Giá nhập', `${day},DAM,30,50000`]
    expect(await load(dated('24/02/2026'))).toEqual(['purchaseImport.errors.countedSince'])
    expect(await load(dated('24/02/2026'), { is_history: true })).toEqual(['created'])
    expect(await shop.stock(dress)).toEqual([8, 8])
    expect(await load(dated('02/03/2026'))).toEqual(['created'])
    expect(await shop.stock(dress)).toEqual([38, 38])
  })
})
