import type { AffiliateTerms } from '@shared/affiliate'
import { defined, present } from '@shared/collections'
import { isDialCode } from '@shared/countries'
import { fieldRefusal, refusal } from '@shared/failure'
import { partnerName } from '@shared/fulfilment'
import { WHOLE_RATE } from '@shared/order-totals'
import { Can, may } from '@shared/permissions'
import { codeKey } from '@shared/text'
import { seesWarehouse } from '@shared/warehouse-permissions'
import { z } from 'zod'
import { refuseUnknown } from '../catalog/product-checks'
import { requirePermission } from '../engine/admit'
import type { CommandContext } from '../engine/context'
import { command, query } from '../engine/entries'
import { Amount, Code, Id, Name, says, text } from '../engine/fields'
import { prepared } from '../engine/prepared'
import { saveRows } from '../engine/rows'
import type { Db } from '../tables'
import type { Warehouse } from './tables'

const MAX_MARKUP = 10 * WHOLE_RATE
const BLANK = {
  custom_id: '',
  country_code: null,
  is_default: 0,
  is_closed: 0,
  affiliate: null,
  ffm_id: null,
}

const Terms = z.strictObject({
  sync_categories: z.array(Id).max(1000).default([]),
  is_price_by_percent: z.boolean(),
  percent: z.int().min(0).max(MAX_MARKUP).default(0),
  retail_price: Amount.default(0),
})

export async function insertWarehouse(
  tx: Db,
  warehouse: Pick<Warehouse, 'id' | 'name' | 'full_address' | 'is_default'>,
): Promise<void> {
  await tx
    .insertInto('warehouses')
    .values({ ...BLANK, ...warehouse })
    .execute()
}

const defaultWarehouse = prepared((db) =>
  db.selectFrom('warehouses').select(['id', 'name', 'is_closed']).where('is_default', '=', 1),
)
const warehouseById = prepared((db, id: string) =>
  db.selectFrom('warehouses').select(['id', 'name', 'is_closed']).where('id', '=', id),
)

/** The id of the named warehouse, or of the default one. A closed one is refused. */
export async function requireWarehouse(
  db: Db,
  id: string | undefined,
  context?: CommandContext,
): Promise<string> {
  const warehouse = await (id === undefined ? defaultWarehouse(db) : warehouseById(db, id)).executeTakeFirst()
  if (!warehouse) throw refusal('errors.warehouseNotFound')
  if (!warehouse.is_closed) return warehouse.id
  const closed = refusal('warehouses.errors.closed', { name: warehouse.name })
  if (!context) throw closed
  context.conflict(closed)
  return warehouse.id
}

export const listWarehouses = query({
  name: 'stock.listWarehouses',
  needs: 'staff',
  public: true,
  reads: ['warehouses', 'users'],
  input: z.strictObject({ with_closed: z.boolean().default(false) }),
  async run(db, { with_closed }, { actor, shop }) {
    const rows = await db.selectFrom('warehouses').selectAll().orderBy('id').execute()
    const showsTerms = may(actor, Can.ViewAffiliatePrice)
    const seen = rows.filter((warehouse) => seesWarehouse(actor, warehouse.id))
    // Forms start from the default one, so a user who cannot see it is given another.
    const home =
      seen.find((warehouse) => warehouse.is_default) ?? seen.find((warehouse) => !warehouse.is_closed)
    return seen
      .filter((warehouse) => with_closed || !warehouse.is_closed)
      .map((warehouse) => ({
        ...warehouse,
        country_code: warehouse.country_code ?? present(shop.country_code[0]),
        is_default: warehouse === home,
        is_closed: warehouse.is_closed === 1,
        is_affiliate: warehouse.affiliate !== null,
        affiliate: showsTerms ? (JSON.parse(warehouse.affiliate ?? 'null') as AffiliateTerms | null) : null,
      }))
  },
})

function refuseClashes(warehouse: Warehouse, others: readonly Warehouse[]): void {
  const isTaken = (field: 'name' | 'custom_id'): boolean =>
    warehouse[field] !== '' && others.some((other) => codeKey(other[field]) === codeKey(warehouse[field]))
  if (isTaken('name')) throw fieldRefusal('name', 'errors.nameInUse')
  if (isTaken('custom_id')) throw fieldRefusal('custom_id', 'warehouses.errors.codeInUse')
  if (warehouse.is_default && warehouse.affiliate) throw refusal('warehouses.errors.defaultAffiliate')
  if (warehouse.is_default && warehouse.is_closed)
    throw refusal('warehouses.errors.closed', { name: warehouse.name })
}

export const saveWarehouse = command({
  name: 'stock.saveWarehouse',
  kind: 'online',
  needs: Can.ManageWarehouses,
  public: true,
  input: z.strictObject({
    id: Id.optional(),
    name: Name,
    full_address: text(500).default(''),
    make_default: z.boolean().default(false),
    /** Left out, these four stay as they are. */
    custom_id: Code.optional(),
    country_code: Code.refine(isDialCode).optional(),
    affiliate: Terms.nullish(),
    ffm_id: z
      .int()
      .refine((id) => partnerName(id) !== '', says('carriers.errors.unknownCarrier'))
      .nullish(),
  }),
  async run(tx, { make_default, affiliate, ...fields }, { actor, newId }) {
    const warehouses = await tx.selectFrom('warehouses').selectAll().execute()
    const existing = warehouses.find((warehouse) => warehouse.id === fields.id)
    if (fields.id && !existing) throw refusal('errors.warehouseNotFound')
    const { name, full_address } = fields
    const id = existing?.id ?? newId()
    const warehouse: Warehouse = { ...BLANK, ...existing, ...defined(fields), id, name, full_address }
    if (make_default) warehouse.is_default = 1
    if (affiliate !== undefined) {
      requirePermission(actor, Can.ViewAffiliatePrice)
      await refuseUnknown(tx, 'categories', 'affiliate.sync_categories', affiliate?.sync_categories ?? [])
      warehouse.affiliate = affiliate && JSON.stringify(affiliate)
    }
    refuseClashes(
      warehouse,
      warehouses.filter((other) => other !== existing),
    )
    if (make_default)
      await tx.updateTable('warehouses').set({ is_default: 0 }).where('is_default', '=', 1).execute()
    await saveRows(tx, 'warehouses', [warehouse])
    return { id }
  },
})

/** A closed warehouse is offered nowhere, and keeps its past. */
export const closeWarehouse = command({
  name: 'stock.closeWarehouse',
  kind: 'online',
  needs: Can.ManageWarehouses,
  input: z.strictObject({ id: Id, is_closed: z.boolean().default(true) }),
  async run(tx, { id, is_closed }) {
    const warehouse = await tx.selectFrom('warehouses').selectAll().where('id', '=', id).executeTakeFirst()
    if (!warehouse) throw refusal('errors.warehouseNotFound')
    if (is_closed) {
      if (warehouse.is_default) throw refusal('warehouses.errors.closingDefault')
      const { count } = await tx
        .selectFrom('stock_levels')
        .select(({ fn }) => fn.countAll<number>().as('count'))
        .where('warehouse_id', '=', id)
        .where((row) => row.or([row('on_hand_milli', '<>', 0), row('reserved_milli', '<>', 0)]))
        .executeTakeFirstOrThrow()
      if (count > 0) throw refusal('warehouses.errors.notEmpty', { name: warehouse.name, variations: count })
    }
    await tx
      .updateTable('warehouses')
      .set({ is_closed: Number(is_closed) })
      .where('id', '=', id)
      .execute()
    return { id }
  },
})
