import type { Piece } from '@core/packing/complete'
import type { Obstacle } from '@core/packing/tables'
import type { Goods, PackingLine, PackingOrder } from '@core/packing/views'
import type { Day } from '@shared/dates'
import type { Failure } from '@shared/failure'

/** What a GS1 code said of the pieces behind it. */
export type Trace = Pick<Piece, 'lot' | 'expires_on'>

type Progress =
  | { kind: 'ready' | 'opened' | 'resumed' | 'unpacked' }
  | { kind: 'accepted'; line: PackingLine; isLotUnclear?: boolean }
  | { kind: 'counting'; line: PackingLine; isScanned: boolean; trace?: Trace }
  | { kind: 'parking'; line: PackingLine }
  | { kind: 'parked'; order: PackingOrder }
  | { kind: 'packed'; order: PackingOrder; packingId?: string; label: 'printing' | 'printed' | 'waiting' }

/** Why this packer may not take up an order now. */
export type Hindrance = Obstacle | 'awaits_count' | 'claimed'

export type Refused =
  | { kind: 'wrong_piece'; goods: Goods; wanted: Goods }
  | { kind: 'surplus'; line: PackingLine }
  | { kind: 'expired'; line: PackingLine; expiry: Day }
  | { kind: 'no_order'; goods: Goods }
  | { kind: 'unknown'; code: string }
  | { kind: 'ambiguous'; code: string; orders: PackingOrder[] }
  | { kind: Hindrance | 'changed' | 'label_old'; order: PackingOrder }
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
  'parking',
  'parked',
  'packed',
] satisfies Progress['kind'][]

export function isRefused(verdict: Verdict): verdict is Refused {
  return !PROGRESS.includes(verdict.kind)
}

/** The order whose sealed parcel the packer is being told to open. */
export function parcelToUnpack(verdict: Verdict): PackingOrder | undefined {
  return isRefused(verdict) && 'order' in verdict && verdict.order.needs_unpacking ? verdict.order : undefined
}

export function goodsScanned(verdict: Verdict): Goods | undefined {
  if ('line' in verdict) return verdict.line
  return 'goods' in verdict ? verdict.goods : undefined
}
