import { LOGGED_REFUSALS } from '@shared/packing'
import { call } from '../../app/api'
import { showFailure } from '../../ui/toasts'
import { type Bench, hasSameLines, type Parcel } from './bench'
import { goodsScanned, type Verdict } from './verdict'

/** Records are written after the verdict has been drawn, and well before a hand reaches the next piece. */
const AFTER_VERDICT_MS = 80

/** The boxes that have goods in them. */
export function boxesOf({ parcel, aside }: Bench): Parcel[] {
  return parcel?.pieces.length ? [...aside, parcel] : aside
}

let keeping: ReturnType<typeof setTimeout> | undefined
let kept = '[]'

export function keepBoxes(bench: Bench): void {
  clearTimeout(keeping)
  keeping = setTimeout(() => {
    const drafts = boxesOf(bench).map((box) => ({
      order_id: box.order.id,
      is_open: box === bench.parcel,
      lines: box.order.lines.map(({ variation_id, quantity }) => ({ variation_id, quantity })),
      pieces: box.pieces,
    }))
    const text = JSON.stringify(drafts)
    if (text === kept) return
    kept = text
    call('packing.saveDrafts', { drafts }).catch(showFailure)
  }, AFTER_VERDICT_MS)
}

/** The boxes that this station left half-packed. One whose order was changed meanwhile must be emptied. */
export async function restoreBoxes(bench: Bench): Promise<Bench> {
  const drafts = await call('packing.drafts', {})
  kept = JSON.stringify(drafts)
  const restored: Bench = { ...bench, aside: [] }
  let changed: Verdict | undefined
  for (const { order_id, is_open, lines, pieces } of drafts) {
    const order = await call('packing.order', { order_id })
    if (order.obstacle === 'already_packed') continue
    if (!hasSameLines(lines, order.lines)) changed = { kind: 'changed', order }
    else if (is_open) restored.parcel = { order, pieces }
    else restored.aside.push({ order, pieces })
  }
  return { ...restored, verdict: changed ?? (restored.parcel ? { kind: 'resumed' } : bench.verdict) }
}

function isRepeat(before: Verdict, verdict: Verdict): boolean {
  return (
    before.kind === verdict.kind &&
    'order' in before &&
    'order' in verdict &&
    before.order.id === verdict.order.id
  )
}

/** Notes a scan that was refused, against the order that it concerned. */
export function logRefusal(before: Bench, verdict: Verdict): void {
  const reason = LOGGED_REFUSALS.find((kind) => kind === verdict.kind)
  if (!reason || isRepeat(before.verdict, verdict)) return
  const onBench = before.parcel?.order ?? (reason === 'surplus' ? before.lastPacked : undefined)
  const order = 'order' in verdict ? verdict.order : onBench
  const goods = goodsScanned(verdict)
  const input = { reason, order_id: order?.id, variation_id: goods?.variation_id, packer_id: before.packerId }
  setTimeout(() => call('packing.logRefusal', input).catch(showFailure), AFTER_VERDICT_MS)
}
