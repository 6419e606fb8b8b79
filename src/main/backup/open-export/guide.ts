import type { Shop } from '@core/shop/tables'
import { ORDER_STATUSES } from '@shared/order-status'
import { createTranslator } from '@shared/translator'
import { DESCRIPTIONS } from './descriptions'
import type { ExportedTable } from './tables'

function fieldsOf({ columns, file }: ExportedTable): ExportedTable['columns'] {
  return file ? [...columns, { name: 'file', type: 'string' }] : columns
}

export function headerOf(table: ExportedTable): string[] {
  return fieldsOf(table).map(({ name }) => name)
}

function describe({ name }: ExportedTable): string {
  return DESCRIPTIONS[name] ?? `One of the shop’s ${name.replaceAll('_', ' ')}`
}

/** For people: how to read the files, in the shop's language, and then each table. */
export function readme(tables: readonly ExportedTable[], shop: Shop, now: number): string {
  const { t, dateTime, status } = createTranslator(shop.language, shop)
  const sections = tables.map((table) => {
    const columns = fieldsOf(table).map(
      ({ name, refers_to }) => `\`${name}\`${refers_to ? ` (→ ${refers_to})` : ''}`,
    )
    return `### tables/${table.name}.csv (${table.rows})\n\n${describe(table)}.\n\n${columns.join(', ')}`
  })
  const parts = [
    `# ${shop.name}`,
    t('backups.guide.about', { time: dateTime(now), timezone: shop.timezone }),
    t('backups.guide.files'),
    t('backups.guide.values', { currency: shop.currency, divisor: 10 ** shop.decimals }),
    `## ${t('backups.guide.statuses')}`,
    ORDER_STATUSES.map((code) => `- ${code}: ${status(code)}`).join('\n'),
    `## ${t('backups.guide.tables')}`,
    ...sections,
  ]
  return `${parts.join('\n\n')}\n`
}

/** For programs: the same as a Frictionless Data Package. */
export function dataPackage(tables: readonly ExportedTable[], shop: Shop, now: number): string {
  const resources = tables.map((table) => ({
    name: table.name,
    description: describe(table),
    path: `tables/${table.name}.csv`,
    profile: 'tabular-data-resource',
    format: 'csv',
    encoding: 'utf-8-sig',
    rows: table.rows,
    schema: {
      fields: fieldsOf(table).map(({ name, type }) => ({ name, type })),
      primaryKey: 'id',
      foreignKeys: table.columns
        .filter(({ refers_to }) => tables.some(({ name }) => name === refers_to))
        .map(({ name, refers_to }) => ({ fields: name, reference: { resource: refers_to, fields: 'id' } })),
    },
  }))
  const { name: title, currency, decimals, timezone } = shop
  const created = new Date(now).toISOString()
  return JSON.stringify(
    { name: 'sampan-shop', title, created, currency, decimals, timezone, resources },
    null,
    2,
  )
}
