import { present } from '@shared/collections'
import { PurchaseStatus } from '@shared/goods/purchase'
import type { TaskContext } from '../host/entries'
import { MODELS, type Piece } from './catalogue'
import type { Premises } from './premises'
import type { Delivery } from './restocking'
import type { Place } from './sales'

type Call = TaskContext['call']

const WORKSHOPS = [
  {
    name: 'Xưởng may Bảy Hiền',
    phone: '0900000101',
    address: 'Phường Bảy Hiền, TP. Hồ Chí Minh',
    lead_days: 10,
  },
  { name: 'Xưởng may Hóc Môn', phone: '0900000102', address: 'Xã Hóc Môn, TP. Hồ Chí Minh', lead_days: 14 },
]

const WORKSHOP_OF = new Map(
  MODELS.flatMap(({ pieces }, index) => pieces.map((piece) => [piece, index % WORKSHOPS.length] as const)),
)

/** Buys each model from the workshop that sews it. */
export class Purchasing {
  private constructor(
    private readonly call: Call,
    private readonly premises: Premises,
    private readonly supplierIds: readonly string[],
  ) {}

  static async open(call: Call, premises: Premises, at: number): Promise<Purchasing> {
    const ids: string[] = []
    for (const workshop of WORKSHOPS) ids.push((await call('suppliers.save', workshop, { at })).id)
    return new Purchasing(call, premises, ids)
  }

  async buy(
    at: number,
    place: Place,
    deliveries: readonly Delivery[],
    move_to: number = PurchaseStatus.Imported,
  ): Promise<string[]> {
    const { warehouses, variationId } = this.premises
    const ids: string[] = []
    for (const [workshop, own] of Map.groupBy(deliveries, ({ piece }) => present(WORKSHOP_OF.get(piece)))) {
      const lines = own.map(({ piece, quantity, unit_cost }) => ({
        variation_id: variationId(piece),
        quantity,
        price: unit_cost,
      }))
      const heading = { warehouse_id: warehouses[place], supplier_id: this.supplierIds[workshop] }
      ids.push((await this.call('goods.save', { kind: 'purchase', ...heading, lines, move_to }, { at })).id)
    }
    return ids
  }

  /** Leaves one purchase awaited, and one partly received, with its freight and a piece sent back. */
  async leaveWorkOpen(at: number): Promise<void> {
    const { call } = this
    const pieces: Piece[] = MODELS.filter((model) => !model.isMadeToOrder)
      .slice(0, 2)
      .flatMap((model) => model.pieces)
    const ordered = pieces.map((piece) => ({ piece, quantity: 10, unit_cost: piece.cost }))
    const id = present((await this.buy(at, 'depot', ordered, PurchaseStatus.Confirmed))[0])
    const lines = (await call('goods.get', { id })).lines.slice(0, 2)
    await call(
      'purchases.setBill',
      { id, charges: [{ kind: 'freight', amount: 150_000, spread: 'quantity' }] },
      { at },
    )
    await call(
      'purchases.receive',
      { id, lines: lines.map((line) => ({ id: line.id, quantity: 6 })) },
      { at },
    )
    await call(
      'purchases.sendBack',
      { id, note: 'Lỗi đường may', lines: [{ id: present(lines[0]).id, quantity: 1 }] },
      { at },
    )
  }
}
