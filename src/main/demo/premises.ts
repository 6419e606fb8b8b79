import { present, unique } from '@shared/collections'
import type { TaskContext } from '../host/entries'
import { MODELS, type Model, type Piece } from './catalogue'
import { addClasses, type Classify } from './classes'
import type { DemoOptions } from './entries'
import { drawGarment } from './pictures'
import type { Place } from './sales'

const SHOP_NAME = 'Tiệm Mây'
const SHOP_PHONE = '0900000000'
const DEPOT = { name: 'Kho Tân Bình', full_address: '48/12 Cộng Hòa, Phường Tân Sơn Nhất, TP. Hồ Chí Minh' }
const STORE = {
  name: 'Cửa hàng Bàn Cờ',
  full_address: '215 Nguyễn Thiện Thuật, Phường Bàn Cờ, TP. Hồ Chí Minh',
}

type Call = TaskContext['call']

/** The ids that the shop gave to the demo's warehouses and goods. */
export interface Premises {
  name: string
  warehouses: Record<Place, string>
  variationId(piece: Piece): string
}

async function addModel(
  call: Call,
  model: Model,
  classify: Classify,
  at: number,
): Promise<[Piece, string][]> {
  const { product: classes, weight_grams } = classify(model)
  const images = new Map<string, string>()
  for (const colour of unique(model.pieces.map((piece) => piece.colour))) {
    const base64 = Buffer.from(drawGarment(model.garment, colour)).toString('base64')
    images.set(colour, (await call('catalog.addImage', { media_type: 'image/svg+xml', base64 }, { at })).id)
  }
  const variations = model.pieces.map((piece) => ({
    name: piece.name,
    custom_id: piece.sku,
    attributes: piece.attributes,
    barcode: piece.barcode,
    retail_price: piece.price,
    cost: piece.cost,
    weight_grams,
    image_id: images.get(piece.colour),
    allow_oversell: model.isMadeToOrder,
  }))
  const product = {
    ...classes,
    name: model.name,
    custom_id: model.code,
    image_id: variations[0]?.image_id,
    variations,
  }
  const { variation_ids } = await call('catalog.createProduct', product, { at })
  return model.pieces.map((piece, index) => [piece, present(variation_ids[index])])
}

/** Creates the shop, its two warehouses and its products, with nothing on the shelves yet. */
export async function openPremises(call: Call, options: DemoOptions, at: number): Promise<Premises> {
  const { name = SHOP_NAME, language } = options
  await call('shop.create', { name, language }, { at })
  await call('shop.update', { phone: SHOP_PHONE, full_address: DEPOT.full_address }, { at })
  const [first] = await call('stock.listWarehouses', {})
  const depot = await call('stock.saveWarehouse', { id: present(first).id, ...DEPOT }, { at })
  const store = await call('stock.saveWarehouse', STORE, { at })
  const classify = await addClasses(call, at)
  const ids = new Map<Piece, string>()
  for (const model of MODELS) {
    for (const [piece, id] of await addModel(call, model, classify, at)) ids.set(piece, id)
  }
  return {
    name,
    warehouses: { depot: depot.id, store: store.id },
    variationId: (piece) => present(ids.get(piece)),
  }
}
