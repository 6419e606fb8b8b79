import { present } from '@shared/collections'
import { ProductionStatus } from '@shared/goods/production'
import type { TaskContext } from '../host/entries'
import { MADE_TO_ORDER_PIECES } from './catalogue'
import type { Premises } from './premises'

export const MATERIALS = [
  {
    name: 'Vải lụa tơ tằm',
    code: 'NL-LUA',
    unit: 'm',
    cost: 95_000,
    stock: 60,
    perPiece: 2.5,
    counted: 59.5,
  },
  { name: 'Cúc ngọc trai', code: 'NL-CUC', unit: 'cái', cost: 1500, stock: 400, perPiece: 6, counted: 404 },
]

/** Leaves a stocktake and a production order under way, neither of which changes what there is to sell. */
export async function openWorkshop(call: TaskContext['call'], premises: Premises, at: number): Promise<void> {
  const warehouse_id = premises.warehouses.depot
  const count = await call('stocktaking.plan', { warehouse_id, note: 'Kiểm kho cuối tháng' }, { at })
  const items = []
  for (const { name, code, unit, cost, stock, perPiece, counted } of MATERIALS) {
    const variations = [
      { custom_id: code, retail_price: 0, cost, opening_stock: [{ warehouse_id, quantity: stock }] },
    ]
    const { variation_ids } = await call(
      'catalog.createProduct',
      { name, kind: 'accessory', unit, variations },
      { at },
    )
    const variation_id = present(variation_ids[0])
    items.push({ variation_id, quantity: perPiece })
    await call('stocktaking.count', { id: count.id, lines: [{ variation_id, quantity: counted }] }, { at })
  }
  const lines = MADE_TO_ORDER_PIECES.slice(0, 2).map((piece) => ({
    variation_id: premises.variationId(piece),
    quantity: 8,
  }))
  for (const { variation_id } of lines)
    await call('production.saveBill', { variation_id, items, labour: 120_000 }, { at })
  await call(
    'goods.save',
    { kind: 'production', warehouse_id, party: 'Xưởng may Gò Vấp', lines, move_to: ProductionStatus.Started },
    { at },
  )
}
