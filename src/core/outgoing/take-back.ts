import { refusal } from '@shared/failure'
import { ConsignmentStatus } from '@shared/goods/consignment'
import { DefectStatus } from '@shared/goods/defect'
import { FactoryStatus } from '@shared/goods/factory-export'
import type { GoodsKind } from '@shared/goods/kinds'
import { Can } from '@shared/permissions'
import { z } from 'zod'
import { command } from '../engine/entries'
import { addToDone, applyCounts, CountedInput, isAllDone } from '../goods/counted'
import { requireGoods, requireRevision } from '../goods/store'
import { writeGoods } from '../goods/write'

const { AtFactory, Completed } = FactoryStatus
const { Exported, Returned } = ConsignmentStatus
const { Defect, Eliminated } = DefectStatus

/** The status in which goods may come back, and the next: once all have, or once the rest will not. */
const STEPS: Partial<Record<GoodsKind, { from: number; whole: number; final: number }>> = {
  factory_export: { from: AtFactory, whole: Completed, final: Completed },
  consignment: { from: Exported, whole: Returned, final: Returned },
  defect: { from: Defect, whole: Defect, final: Eliminated },
}

/** Puts goods back on sale, at the cost that they left with: from a factory, a consignee, or repair. */
export const takeBack = command({
  name: 'outgoing.takeBack',
  kind: 'fact',
  isBinding: true,
  needs: Can.ManageStock,
  input: CountedInput.extend({ is_final: z.boolean().default(false) }),
  async run(tx, { id, revision, lines: counts, is_final }, context) {
    const before = await requireGoods(tx, context.actor, { id })
    requireRevision(context, before, revision)
    const steps = STEPS[before.document.kind]
    const wasClosed = steps?.from !== before.document.status
    // Another station may have given up on the rest just as it came back.
    if (!steps || ![steps.from, steps.final].includes(before.document.status))
      throw refusal('outgoing.errors.notAway')
    if (wasClosed) context.conflict(refusal('outgoing.errors.notAway'))
    if (counts.length === 0 && !is_final) throw refusal('goodsCount.nothing')
    const lines = await applyCounts(tx, context, before.lines, counts, addToDone)
    const whileShort = is_final || wasClosed ? steps.final : steps.from
    const status = isAllDone(lines) ? steps.whole : whileShort
    await writeGoods(tx, context, before, { document: { ...before.document, status }, lines })
    return { id, status }
  },
})
