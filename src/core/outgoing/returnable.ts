import { fieldRefusal, refusal } from '@shared/failure'
import { ConsignmentStatus } from '@shared/goods/consignment'
import { DefectStatus } from '@shared/goods/defect'
import { FactoryStatus } from '@shared/goods/factory-export'
import { fromMilli } from '@shared/quantity'
import { allDone, type GoodsRules, lineHolding } from '../goods/rules'

// The kinds whose goods may come back. A line's quantity is what left, and `done` what has come back.

function goneIn(...statuses: number[]): GoodsRules['holdings'] {
  return ({ document, lines }) =>
    (statuses.includes(document.status) ? lines : []).map((line) =>
      lineHolding(line, document.warehouse_id, { onHand: line.done_milli - line.quantity_milli }),
    )
}

const requireParty: GoodsRules['check'] = async (_tx, { document }) => {
  if (!document.party) throw fieldRefusal('party', 'outgoing.errors.noParty')
}

export const factoryExportRules: GoodsRules = {
  holdings: goneIn(FactoryStatus.AtFactory, FactoryStatus.Completed),
  check: requireParty,
}

export const consignmentRules: GoodsRules = {
  holdings: goneIn(ConsignmentStatus.Exported, ConsignmentStatus.Returned),
  check: requireParty,
  beforeMove: async (_tx, _before, after) =>
    after.document.status === ConsignmentStatus.Returned ? allDone(after) : after,
}

export const defectRules: GoodsRules = {
  holdings: goneIn(DefectStatus.Defect, DefectStatus.Eliminated),
  takesReserved: true,
  async check(_tx, { lines }) {
    const line = lines.find((one) => one.done_milli > one.quantity_milli)
    if (!line) return
    throw refusal('outgoing.errors.belowRepaired', {
      line: line.position + 1,
      done: fromMilli(line.done_milli),
    })
  },
}
