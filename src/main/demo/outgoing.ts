import { present } from '@shared/collections'
import { ConsignmentStatus } from '@shared/goods/consignment'
import { DefectStatus } from '@shared/goods/defect'
import { ExportStatus } from '@shared/goods/export'
import { FactoryStatus } from '@shared/goods/factory-export'
import { TransferStatus } from '@shared/goods/transfer'
import type { TaskContext } from '../host/entries'
import { MODELS } from './catalogue'
import type { Premises } from './premises'

const PIECES_PER_MODEL = 3

/** Each takes the first pieces of one model, of which it says how many. */
const PAPERS = [
  {
    model: 'QJ01',
    each: 4,
    kind: 'transfer',
    move_to: TransferStatus.Received,
    note: 'Bổ sung size cho cửa hàng',
  },
  { model: 'CV01', each: 5, kind: 'transfer', move_to: TransferStatus.Shipping, note: 'Hàng cho cuối tuần' },
  { model: 'PK01', each: 2, kind: 'export', move_to: ExportStatus.Exported, party: 'Quà tặng minigame' },
  {
    model: 'AH01',
    each: 10,
    kind: 'factory_export',
    move_to: FactoryStatus.AtFactory,
    party: 'Xưởng thêu Tân Phú',
  },
  {
    model: 'PK02',
    each: 6,
    kind: 'consignment',
    move_to: ConsignmentStatus.Exported,
    party: 'Tiệm quà Thảo Điền',
  },
  { model: 'AK02', each: 1, kind: 'defect', move_to: DefectStatus.Defect, note: 'Bung chỉ ở cổ tay' },
] as const

/** A document of each kind that sends goods out. Its goods are delivered first, so that no order goes short. */
export async function sendGoodsOut(call: TaskContext['call'], premises: Premises, at: number): Promise<void> {
  const { depot: warehouse_id, store } = premises.warehouses
  const papers = PAPERS.map(({ model, each, ...paper }) => {
    const pieces = present(MODELS.find(({ code }) => code === model)).pieces.slice(0, PIECES_PER_MODEL)
    return {
      ...paper,
      lines: pieces.map((piece) => ({ variation_id: premises.variationId(piece), quantity: each })),
    }
  })
  await call('stock.adjust', { warehouse_id, lines: papers.flatMap(({ lines }) => lines) }, { at })
  for (const paper of papers) {
    await call(
      'goods.save',
      { ...paper, warehouse_id, to_warehouse_id: paper.kind === 'transfer' ? store : null },
      { at },
    )
  }
}
