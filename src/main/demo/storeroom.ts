import { addDays, businessDate } from '@shared/dates'
import type { TaskContext } from '../host/entries'
import { MODELS } from './catalogue'
import type { Premises } from './premises'

const BOTTLE = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100">
  <rect width="100" height="100" fill="#f3f0f8"/>
  <rect x="43" y="14" width="14" height="20" rx="3" fill="#35363c"/>
  <rect x="33" y="32" width="34" height="54" rx="8" fill="#a992d4"/>
</svg>`
const ROW_LETTERS = 'ABCD'
/** Days from now until each lot expires: one is over, one is near, one is far. */
const LOTS = [
  { days: -6, quantity: 4 },
  { days: 18, quantity: 12 },
  { days: 240, quantity: 48 },
]

/** Gives each model a row in the depot, and adds one product that is kept by lot and awaits its shelf. */
export async function stockStoreroom(
  call: TaskContext['call'],
  premises: Premises,
  at: number,
): Promise<void> {
  const warehouse_id = premises.warehouses.depot
  for (const [place, model] of MODELS.toReversed().entries()) {
    const row = `${Math.floor(place / ROW_LETTERS.length) + 1}.${ROW_LETTERS[place % ROW_LETTERS.length]}`
    for (const [column, piece] of model.pieces.entries()) {
      const shelf = `${row}.${column + 1}`
      await call('shelves.set', { variation_id: premises.variationId(piece), warehouse_id, shelf }, { at })
    }
  }
  const base64 = Buffer.from(BOTTLE).toString('base64')
  const { id: image_id } = await call('catalog.addImage', { media_type: 'image/svg+xml', base64 }, { at })
  const variations = [
    { custom_id: 'XT01', barcode: '2999999999991', image_id, retail_price: 79_000, cost: 32_000 },
  ]
  const { variation_ids } = await call(
    'catalog.createProduct',
    { name: 'Xịt thơm quần áo', image_id, variations },
    { at },
  )
  const today = businessDate(at, 'Asia/Ho_Chi_Minh')
  const lines = variation_ids.flatMap((variation_id) =>
    LOTS.map(({ days, quantity }, index) => ({
      variation_id,
      quantity,
      lot: `XT-10${index + 1}`,
      expires_on: addDays(today, days),
    })),
  )
  await call('stock.adjust', { warehouse_id, lines }, { at })
}
