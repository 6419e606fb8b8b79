import type { Obstacle } from '@core/packing/tables'
import type { Goods, PackingLine, PackingOrder } from '@core/packing/views'
import type { Failure } from '@shared/failure'

type Progress =
  | { kind: 'ready' | 'opened' | 'resumed' | 'unpacked' }
  | { kind: 'accepted'; line: PackingLine }
  | { kind: 'counting'; line: PackingLine; isScanned: boolean }
  | { kind: 'packed'; order: PackingOrder; isPrinting: boolean }

export type Refused =
  | { kind: 'wrong_piece'; goods: Goods; wanted: Goods }
  | { kind: 'surplus'; line: PackingLine }
  | { kind: 'no_order'; goods: Goods }
  | { kind: 'unknown'; code: string }
  | { kind: 'ambiguous'; code: string; orders: PackingOrder[] }
  | { kind: Obstacle | 'changed'; order: PackingOrder }
  | { kind: 'failed'; failure: Failure }

/** What the screen says of the last thing that the packer did. */
export type Verdict = Progress | Refused

const PROGRESS: readonly Verdict['kind'][] = [
  'ready',
  'opened',
  'resumed',
  'unpacked',
  'accepted',
  'counting',
  'packed',
] satisfies Progress['kind'][]

export function isRefused(verdict: Verdict): verdict is Refused {
  return !PROGRESS.includes(verdict.kind)
}

/** The order whose sealed parcel the packer is being told to open. */
export function parcelToUnpack(verdict: Verdict): PackingOrder | undefined {
  return isRefused(verdict) && 'order' in verdict && verdict.order.needs_unpacking ? verdict.order : undefined
}
