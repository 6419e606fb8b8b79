import { sampan } from '../support/cli'
import { callFromPage } from '../support/page-call'
import { keyboardScanner } from '../support/scanner'
import { expect } from './app'

export const MAI = '0912000001'

const PRODUCTS = [
  ['Áo thun', 'AOTHUN', 200_000],
  ['Quần jean', 'QUANJEAN', 300_000],
  ['Mũ vải', 'MUVAI1', 80_000],
  ['Tất ngắn', 'TATNGAN', 30_000],
]

/** A shop with twenty each of four products, open in the app. `item` names a product's SKU in a rule. */
export async function openPromotedShop(folder, openApp) {
  await sampan(folder, 'init', '--language', 'en')
  const app = await openApp()
  const { page } = app
  await expect(page.getByRole('link', { name: 'Counter' })).toBeVisible()
  const call = (name, input = {}) => callFromPage(page, name, input)
  for (const [name, custom_id, retail_price] of PRODUCTS) {
    await call('catalog.createProduct', {
      name,
      variations: [{ custom_id, retail_price, opening_stock: [{ quantity: 20 }] }],
    })
  }
  await call('shop.updateSettings', { allow_selling_upsell_product: true })
  const variations = await call('catalog.listVariations')
  const variationOf = (sku) => variations.find(({ custom_id }) => custom_id === sku)
  const dialog = page.getByRole('dialog')
  return {
    ...app,
    call,
    dialog,
    panel: page.getByRole('complementary'),
    scan: await keyboardScanner(page),
    item: (sku, more = {}) => ({
      product_id: variationOf(sku).product_id,
      variation_id: variationOf(sku).id,
      ...more,
    }),
    onShelf: async (sku) =>
      (await call('catalog.listVariations')).find(({ custom_id }) => custom_id === sku)
        .actual_remain_quantity,
    /** Picks a product in the first picker of a part of the page. */
    async pick(within, name) {
      await within.getByLabel('Find or scan a product').first().fill(name)
      await page.getByRole('option', { name }).click()
    },
    async fill(fields) {
      for (const [label, text] of Object.entries(fields))
        await dialog.getByLabel(label, { exact: true }).fill(text)
    },
    async save(button = 'Save') {
      await dialog.getByRole('button', { name: button, exact: true }).click()
      await expect(dialog).toBeHidden()
    },
  }
}
