import { fullName } from '@shared/catalog/full-name'
import { byId } from '@shared/collections'
import { z } from 'zod'
import { type TypedValue, typedValues } from '../crm/records/typed-values'
import type { Envelope } from '../engine/context'
import { query } from '../engine/entries'
import { Id } from '../engine/fields'
import { forKeys } from '../engine/rows'
import { requireItem } from '../sync/entries'
import { idsIn, type NamedRecord, recordsOf } from '../sync/named-records'
import type { Db } from '../tables'

const MAX_LINES = 200
const MAX_IDS = 2000

export interface NamedLine {
  /** Null for a product that was itself refused. */
  name: string | null
  quantity: number | null
  price: number | null
}

export interface AttentionSubject {
  /** Those that the command names or made, and that exist now. */
  records: NamedRecord[]
  lines: NamedLine[]
  /** The lines beyond those given. */
  more_lines: number
  /** Of the warehouses, staff and suppliers that it names, by id. */
  names: Record<string, string>
  /** Of a CRM record, whose fields are the shop's own. */
  values?: TypedValue[]
}

type GivenLine = { variation_id: string } & Record<string, unknown>

/** Every command calls its goods `variation_id`, however deep they lie. */
function linesIn(value: unknown): GivenLine[] {
  if (typeof value !== 'object' || value === null) return []
  if ('variation_id' in value && typeof value.variation_id === 'string') return [value as GivenLine]
  return Object.values(value).flatMap(linesIn)
}

function figure(value: unknown): number | null {
  return typeof value === 'number' ? value : null
}

async function nameLines(db: Db, lines: readonly GivenLine[]): Promise<NamedLine[]> {
  const variations = byId(
    await forKeys(
      lines.map((line) => line.variation_id),
      (some) =>
        db
          .selectFrom('variations')
          .innerJoin('products', 'products.id', 'variations.product_id')
          .select(['variations.id', 'variations.name', 'products.name as product_name'])
          .where('variations.id', 'in', some),
    ),
  )
  return lines.map((line) => {
    const variation = variations.get(line.variation_id)
    return {
      name: variation ? fullName(variation) : null,
      quantity: figure(line.quantity),
      price: figure(line.price),
    }
  })
}

async function namesOf(db: Db, ids: string[]): Promise<Record<string, string>> {
  const names: Record<string, string> = {}
  for (const table of ['warehouses', 'users', 'suppliers'] as const) {
    const rows = await forKeys(ids, (some) =>
      db.selectFrom(table).select(['id', 'name']).where('id', 'in', some),
    )
    for (const { id, name } of rows) names[id] = name
  }
  return names
}

/** What the ids in a waiting command's input stand for. */
export const attentionSubject = query({
  name: 'attention.subject',
  needs: 'staff',
  reads: ['attention_items', 'orders', 'returns', 'handovers', 'goods_documents', 'products', 'variations'],
  input: z.strictObject({ id: Id }),
  async run(db, { id }, context): Promise<AttentionSubject> {
    const {
      name = '',
      input = null,
      numbers = {},
    }: Partial<Envelope> = JSON.parse((await requireItem(db, id, context.actor)).envelope)
    const ids = idsIn([numbers, input]).slice(0, MAX_IDS)
    const lines = linesIn(input)
    return {
      records: await recordsOf(db, ids),
      lines: await nameLines(db, lines.slice(0, MAX_LINES)),
      more_lines: Math.max(0, lines.length - MAX_LINES),
      names: await namesOf(db, ids),
      values: name.startsWith('crm.') ? await typedValues(db, context, input) : undefined,
    }
  },
})
