import { forKeys } from '@core/engine/rows'
import type { Db } from '@core/tables'
import { formatDay } from '@shared/dates'
import { ORDER_STATUSES } from '@shared/order-status'
import { type Grouping, NO_SOURCE } from '@shared/reports/groupings'
import type { Translator } from '@shared/translator'

export interface Group {
  key: string
  label: string
}

export interface GroupingDefinition {
  /** The SQL that facts are grouped by. */
  value: string
  /** The SQL that turns that value into the group's key. The default is the value as text. */
  key?(value: string): string
  /** Only for what differs between an order's lines: the column that marks one line per order and group. */
  firstLine?: string
  /** The groups with their names, in the order to show them. One that is left out no longer exists. */
  describe(keys: string[], db: Db, translator: Translator): Promise<Group[]>
}

function labelled(label: (key: string) => string): GroupingDefinition['describe'] {
  return async (keys) => keys.toSorted().map((key) => ({ key, label: label(key) }))
}

function byLabel(groups: Group[], { language }: Translator): Group[] {
  const { compare } = new Intl.Collator(language, { numeric: true })
  return groups.toSorted((a, b) => compare(a.label, b.label) || compare(a.key, b.key))
}

function named(table: 'warehouses' | 'products'): GroupingDefinition['describe'] {
  return async (keys, db, translator) => {
    const groups = await forKeys(keys, (ids) =>
      db.selectFrom(table).select(['id as key', 'name as label']).where('id', 'in', ids),
    )
    return byLabel(groups, translator)
  }
}

async function describeVariations(keys: string[], db: Db, translator: Translator): Promise<Group[]> {
  const variations = await forKeys(keys, (ids) =>
    db
      .selectFrom('variations')
      .innerJoin('products', 'products.id', 'variations.product_id')
      .select(['variations.id', 'variations.name', 'products.name as product'])
      .where('variations.id', 'in', ids),
  )
  const groups = variations.map(({ id, product, name }) => ({
    key: id,
    label: name ? `${product} · ${name}` : product,
  }))
  return byLabel(groups, translator)
}

async function describeSources(keys: string[], _db: Db, translator: Translator): Promise<Group[]> {
  const groups = keys.map((key) => ({
    key,
    label: translator.source(key === NO_SOURCE ? null : Number(key)),
  }))
  return byLabel(groups, translator)
}

async function describeStatuses(keys: string[], _db: Db, translator: Translator): Promise<Group[]> {
  const place = (key: string): number => ORDER_STATUSES.findIndex((status) => String(status) === key)
  return keys
    .toSorted((a, b) => place(a) - place(b))
    .map((key) => ({ key, label: translator.status(Number(key)) }))
}

export const GROUPING_SQL: Record<Grouping, GroupingDefinition> = {
  'Time.day': {
    value: 'day',
    key: (day) => `printf('%04d-%02d-%02d', ${day} // 10000, ${day} // 100 % 100, ${day} % 100)`,
    describe: labelled(formatDay),
  },
  'Time.month': {
    value: '(day // 100)',
    key: (month) => `printf('%04d-%02d', ${month} // 100, ${month} % 100)`,
    describe: labelled(formatDay),
  },
  'Time.year': { value: '(day // 10000)', describe: labelled(formatDay) },
  'Time.hour': {
    value: 'hour',
    key: (hour) => `printf('%02d', ${hour})`,
    describe: labelled((hour) => `${hour}:00`),
  },
  'Order.source': {
    value: 'source',
    key: (source) => `coalesce(${source}::text, '${NO_SOURCE}')`,
    describe: describeSources,
  },
  'Order.status': { value: 'status', describe: describeStatuses },
  'Order.warehouse_id': { value: 'warehouse_id', describe: named('warehouses') },
  'Variation.product_id': {
    value: 'product_id',
    firstLine: 'is_first_of_product',
    describe: named('products'),
  },
  'Variation.id': { value: 'variation_id', firstLine: 'is_first_of_variation', describe: describeVariations },
}
