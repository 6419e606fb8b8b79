import type { Pieces } from '@core/goods/scanned'
import type { GoodsView } from '@core/goods/views'
import type { GoodsKind } from '@shared/goods/kinds'
import { fromMilli, toMilli } from '@shared/quantity'
import { v7 } from 'uuid'
import type { InputOf } from '../../app/api'

export type GoodsHeading = Pick<
  GoodsView,
  'warehouse_id' | 'to_warehouse_id' | 'supplier_id' | 'origin_id' | 'custom_id' | 'party' | 'note'
>

export interface DraftLine {
  key: string
  /** Absent until the line has been saved. */
  id?: string
  variation_id: string
  /** These two are null while their text cannot be read. */
  quantity: number | null
  price: number | null
  lot: string | null
  expires_on: string | null
}

export interface GoodsDraft {
  /** Of the command that will save it, so that it is never saved twice. */
  commandId: string
  /** Of the document when the editing began. */
  revision?: number
  heading: GoodsHeading
  lines: DraftLine[]
}

export function blankDraft(warehouse_id: string): GoodsDraft {
  const links = { warehouse_id, to_warehouse_id: null, supplier_id: null, origin_id: null }
  return { commandId: v7(), heading: { ...links, custom_id: '', party: '', note: '' }, lines: [] }
}

export function draftOf(goods: GoodsView): GoodsDraft {
  const { warehouse_id, to_warehouse_id, supplier_id, origin_id, custom_id, party, note } = goods
  return {
    commandId: v7(),
    revision: goods.revision,
    heading: { warehouse_id, to_warehouse_id, supplier_id, origin_id, custom_id, party, note },
    lines: goods.lines.map(({ id, variation_id, quantity, price, lot, expires_on }) => ({
      key: id,
      id,
      variation_id,
      quantity,
      price: price ?? 0,
      lot,
      expires_on,
    })),
  }
}

/** A new document with the same goods. What belonged to that one delivery is left out. */
export function copyOf(goods: GoodsView): GoodsDraft {
  const { commandId, heading, lines } = draftOf(goods)
  return {
    commandId,
    heading: { ...heading, custom_id: '', origin_id: null },
    lines: lines
      .filter((line) => line.quantity)
      .map(({ id: _id, ...line }) => ({ ...line, key: v7(), lot: null, expires_on: null })),
  }
}

/** Adds to the last line of the same variation and lot, or else to a new last line. */
export function withPieces(
  lines: readonly DraftLine[],
  { variation, ...pieces }: Pieces,
  price: number,
): { lines: DraftLine[]; key: string } {
  const line = lines.findLast((one) => one.variation_id === variation.id && one.lot === pieces.lot)
  if (line) {
    const quantity = fromMilli(toMilli(line.quantity ?? 0) + toMilli(pieces.quantity))
    return { lines: lines.map((one) => (one === line ? { ...line, quantity } : one)), key: line.key }
  }
  const added = { key: v7(), variation_id: variation.id, price, ...pieces }
  return { lines: [...lines, added], key: added.key }
}

export function inputLines(lines: readonly DraftLine[], withPrices: boolean): InputOf<'goods.save'>['lines'] {
  return lines.map(({ key: _key, quantity, price, ...line }) => ({
    ...line,
    quantity: quantity ?? 0,
    ...(withPrices && { price: price ?? 0 }),
  }))
}

const keyOf = (kind: GoodsKind, id: string): string => `goods-editor:${kind}:${id}`

/** Writing out a longer draft at each key would be felt, so it waits a moment for more. */
const LINES_STORED_AT_ONCE = 100
const STORE_DELAY_MS = 1000

const unstored = new Map<string, GoodsDraft>()

function flushDrafts(): void {
  for (const [key, draft] of unstored) localStorage.setItem(key, JSON.stringify(draft))
  unstored.clear()
}

addEventListener('pagehide', flushDrafts)

/** What was being typed when the page was left or the app closed. The id of a new document is `new`. */
export function storedDraft(kind: GoodsKind, id: string): GoodsDraft | null {
  const key = keyOf(kind, id)
  return unstored.get(key) ?? JSON.parse(localStorage.getItem(key) ?? 'null')
}

export function storeDraft(kind: GoodsKind, id: string, draft: GoodsDraft | null): void {
  const key = keyOf(kind, id)
  if (!draft) {
    unstored.delete(key)
    localStorage.removeItem(key)
    return
  }
  const isWaiting = unstored.has(key)
  unstored.set(key, draft)
  if (draft.lines.length <= LINES_STORED_AT_ONCE) flushDrafts()
  else if (!isWaiting)
    setTimeout(() => requestIdleCallback(flushDrafts, { timeout: STORE_DELAY_MS }), STORE_DELAY_MS)
}
