import { type DocumentKind, documentNumber, MAX_COUNTER } from '@shared/document-number'
import { refusal } from '@shared/failure'
import type { Db } from '../tables'

export interface Numbering {
  issue(kind: DocumentKind): string
  save(): Promise<void>
}

/** The station's document counters. They are local, so undoing a command never rewinds them. */
export async function openNumbering(tx: Db, stationPrefix: number): Promise<Numbering> {
  const rows = await tx.selectFrom('document_counters').selectAll().execute()
  const advanced = new Map<string, number>()
  return {
    issue(kind) {
      const id = String(kind)
      const next = (advanced.get(id) ?? rows.find((row) => row.id === id)?.last ?? 0) + 1
      if (next > MAX_COUNTER) throw refusal('errors.numbersUsedUp')
      advanced.set(id, next)
      return documentNumber(kind, stationPrefix, next)
    },
    async save() {
      for (const [id, last] of advanced) {
        await tx
          .insertInto('document_counters')
          .values({ id, last })
          .onConflict((conflict) => conflict.column('id').doUpdateSet({ last }))
          .execute()
      }
    },
  }
}
