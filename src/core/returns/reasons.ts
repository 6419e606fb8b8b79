import { byId } from '@shared/collections'
import { fieldRefusal } from '@shared/failure'
import { LOCALES } from '@shared/locales'
import { Can } from '@shared/permissions'
import { codeKey } from '@shared/text'
import { z } from 'zod'
import { command, query } from '../engine/entries'
import { Code, NoInput, text } from '../engine/fields'
import { saveRows } from '../engine/rows'
import type { Shop } from '../shop/tables'
import type { Db } from '../tables'

export interface ReasonView {
  id: string
  name: string
  /** It is offered no more, and stays on the returns that have it. */
  is_removed: boolean
}

/** The defaults follow the shop's language until it edits them. Its own reasons come after them. */
export async function readReasons(db: Db, shop: Shop): Promise<ReasonView[]> {
  const defaults = Object.entries(LOCALES[shop.language].returns.defaultReasons).map(([id, name]) => ({
    id,
    name,
    is_removed: 0,
  }))
  const stored = await db.selectFrom('return_reasons').selectAll().orderBy('id').execute()
  return [...byId([...defaults, ...stored]).values()].map((reason) => ({
    ...reason,
    is_removed: reason.is_removed === 1,
  }))
}

export async function refuseUnknownReason(db: Db, shop: Shop, id: string | null): Promise<void> {
  if (id === null) return
  const reasons = await readReasons(db, shop)
  if (!reasons.some((reason) => reason.id === id && !reason.is_removed)) {
    throw fieldRefusal('reason_id', 'returns.errors.unknownReason')
  }
}

export const listReasons = query({
  name: 'returns.reasons',
  needs: 'staff',
  reads: ['return_reasons', 'shop'],
  input: NoInput,
  run: (db, _input, { shop }) => readReasons(db, shop),
})

export const saveReason = command({
  name: 'returns.saveReason',
  kind: 'online',
  needs: Can.ManageSettings,
  input: z.strictObject({
    id: Code.min(1).optional(),
    name: text(100).min(1),
    is_removed: z.boolean().default(false),
  }),
  async run(tx, input, { shop, newId }) {
    const others = (await readReasons(tx, shop)).filter(
      (reason) => reason.id !== input.id && !reason.is_removed,
    )
    if (!input.is_removed && others.some((reason) => codeKey(reason.name) === codeKey(input.name))) {
      throw fieldRefusal('name', 'errors.nameInUse')
    }
    const id = input.id ?? newId()
    await saveRows(tx, 'return_reasons', [{ id, name: input.name, is_removed: Number(input.is_removed) }])
    return { id }
  },
})
