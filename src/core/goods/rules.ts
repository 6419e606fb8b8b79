import type { CommandContext } from '../engine/context'
import type { Holding } from '../stock/settle'
import type { Db } from '../tables'
import type { Goods, GoodsDocument, GoodsLine } from './tables'

/** How one kind of document behaves. */
export interface GoodsRules {
  /** The whole effect that it should by now have had on stock, from the document alone. */
  holdings(goods: Goods): Holding[]
  /** Holdings that a change has to go through on its way, when the order of its movements matters. */
  passesThrough?(before: Goods, after: Goods): Holding[] | undefined
  /** Refuses a document that cannot be saved as it is. */
  check?(tx: Db, goods: Goods, context: CommandContext): Promise<void>
  /** Who the party is, for kinds where it is not typed. */
  partyOf?(tx: Db, document: GoodsDocument): Promise<string>
  /** By variation, the prices of lines that are saved without one. */
  startingPrices?(tx: Db, goods: Goods): Promise<Map<string, number>>
  /** Runs once it is stored and its goods have moved. */
  afterWrite?(tx: Db, goods: Goods, context: CommandContext): Promise<void>
  /** Runs before `goods.move` stores a new status, and returns the document to store. It may refuse. */
  beforeMove?(tx: Db, before: Goods, after: Goods, context: CommandContext): Promise<Goods>
  /** It records what has happened to goods, so it may take pieces that orders have reserved. */
  takesReserved?: true
}

/** One line's effect on one warehouse, in thousandths. */
export function lineHolding(
  line: Pick<GoodsLine, 'id' | 'variation_id' | 'lot' | 'expires_on'>,
  warehouse_id: string,
  { onHand = 0, reserved = 0 }: { onHand?: number; reserved?: number },
): Holding {
  const { id: line_id, variation_id, lot, expires_on } = line
  return {
    line_id,
    variation_id,
    warehouse_id,
    lot,
    expires_on,
    on_hand_milli: onHand,
    reserved_milli: reserved,
  }
}

/** The same document with all of each line arrived, or back. */
export function allDone({ document, lines }: Goods): Goods {
  return { document, lines: lines.map((line) => ({ ...line, done_milli: line.quantity_milli })) }
}
