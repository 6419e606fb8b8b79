import type { CommandContext } from '../engine/context'
import { prepared } from '../engine/prepared'
import { forKeys } from '../engine/rows'
import type { Db } from '../tables'
import { postMovements } from './ledger'
import type { StockDocumentKind, StockMovement } from './tables'
import type { LotHints, MovementDraft, PostedMovement } from './types'

/** The whole effect that one line should by now have had on stock. */
export interface Holding
  extends Pick<
      StockMovement,
      'line_id' | 'variation_id' | 'warehouse_id' | 'on_hand_milli' | 'reserved_milli'
    >,
    Partial<Pick<StockMovement, 'lot' | 'shelf'>>,
    LotHints {
  line_quantity_milli?: number
}

export interface StockDocument {
  kind: StockDocumentKind
  id: string
  number: string
  status: number
  holdings: Holding[]
}

function holdingKey(holding: Holding): string {
  return [holding.line_id, holding.variation_id, holding.warehouse_id, holding.lot, holding.shelf].join('|')
}

/** What has to be posted to get from a document's movements to its holdings; giving back comes first. */
export function outstanding(document: StockDocument, posted: readonly StockMovement[]): MovementDraft[] {
  const differences = new Map<string, Holding>()
  for (const { line_id, variation_id, warehouse_id, lot, shelf, on_hand_milli, reserved_milli } of posted) {
    const nothing = { line_id, variation_id, warehouse_id, lot, shelf, on_hand_milli: 0, reserved_milli: 0 }
    const difference = differences.get(holdingKey(nothing)) ?? nothing
    difference.on_hand_milli -= on_hand_milli
    difference.reserved_milli -= reserved_milli
    differences.set(holdingKey(nothing), difference)
  }
  for (const holding of document.holdings) {
    const reversal = differences.get(holdingKey(holding))
    differences.set(holdingKey(holding), {
      ...holding,
      on_hand_milli: holding.on_hand_milli + (reversal?.on_hand_milli ?? 0),
      reserved_milli: holding.reserved_milli + (reversal?.reserved_milli ?? 0),
    })
  }
  const takesStock = (holding: Holding): number => Number(holding.on_hand_milli < holding.reserved_milli)
  return [...differences.values()]
    .filter((difference) => difference.on_hand_milli !== 0 || difference.reserved_milli !== 0)
    .sort((a, b) => takesStock(a) - takesStock(b))
    .map((difference) => ({
      ...difference,
      document_kind: document.kind,
      document_id: document.id,
      document_number: document.number,
      document_status: document.status,
    }))
}

const movementsOfDocuments = prepared((db, ids: string[]) =>
  db.selectFrom('stock_movements').selectAll().where('document_id', 'in', ids).orderBy('id'),
)

export async function movementsByDocument(
  db: Db,
  documents: readonly StockDocument[],
): Promise<Map<string | null, StockMovement[]>> {
  const movements = await forKeys(
    documents.map((document) => document.id),
    (ids) => movementsOfDocuments(db, ids),
  )
  return Map.groupBy(movements, (movement) => movement.document_id)
}

/**
 * Posts the difference between what documents should hold and what the ledger says they do. So a
 * skipped step, a repeated step and an edited line all come out right, and nothing is restocked twice.
 */
export async function settleDocuments(
  tx: Db,
  context: CommandContext,
  documents: readonly StockDocument[],
): Promise<PostedMovement[]> {
  const posted = await movementsByDocument(tx, documents)
  const drafts = documents.flatMap((document) => outstanding(document, posted.get(document.id) ?? []))
  return postMovements(tx, context, drafts)
}

/** Settles documents that hold nothing yet, without asking the ledger. */
export function postNewDocuments(
  tx: Db,
  context: CommandContext,
  documents: readonly StockDocument[],
): Promise<PostedMovement[]> {
  return postMovements(
    tx,
    context,
    documents.flatMap((document) => outstanding(document, [])),
  )
}
