import { type BookedLine, extrasOf } from '@core/books/booked'
import { readAccounts } from '@core/cashbook/accounts'
import { scale } from '@shared/arithmetic'
import type { TemplateSource } from '@shared/books/kinds'
import type { TemplateField } from '@shared/books/template'
import { byId, present } from '@shared/collections'
import type { Day } from '@shared/dates'
import { hidesPhones } from '@shared/departments'
import { PURCHASE_KINDS } from '@shared/goods/purchase'
import { Can, may } from '@shared/permissions'
import { maskPhoneField } from '@shared/phone-masking'
import { fromMilli, MILLI } from '@shared/quantity'
import type { Value } from '../../spreadsheets/write/sheet'
import { type BookContext, select } from '../context'
import { described, descriptionOf, listMoney } from '../figures/money'
import { readBuyers, readItems } from '../figures/names'
import { readSales } from '../figures/sales'
import { selectValued, type Valued } from '../figures/stock'

/** An accounting package wants an item's code on every row. */
const EXTRA_CODES = {
  shipping: 'PHI-VAN-CHUYEN',
  surcharge: 'PHU-THU',
  voucher: 'SAN-TRO-GIA',
  points: 'DIEM-THUONG',
  return_fee: 'PHI-TRA-HANG',
}

export type TemplateRow = Partial<Record<TemplateField, Value>> & {
  entry_id: string
  date: Day
  total: number
}
type Rows = AsyncIterable<TemplateRow[]> | Iterable<TemplateRow[]>

/** A template's headings are the user's own, so they cannot tell the writer which column holds a phone. */
function shownPhone(
  phone: string | null | undefined,
  { actor, shop }: BookContext,
): string | null | undefined {
  return phone && hidesPhones(actor) ? maskPhoneField(phone, shop) : phone
}

/** Finer than the smallest unit where it must be, so that price × quantity comes to the amount. */
function priceOf(amount: number, quantityMilli: number): number | null {
  return quantityMilli === 0 ? null : scale(amount, MILLI * 100, quantityMilli) / 100
}

function costFinder(context: BookContext, lines: readonly BookedLine[]): (line: BookedLine) => number | null {
  if (!may(context.actor, Can.ViewCost)) return () => null
  const costs = byId(
    select<{ id: string; cost: number; quantity_milli: number }>(
      context,
      `select line_costs.id, cost, coalesce(sold.quantity_milli, back.quantity_milli, 0) as quantity_milli
      from json_each(@ids) as wanted cross join line_costs on line_costs.id = wanted.value
      left join order_items as sold on sold.id = line_costs.id left join return_items as back on back.id = line_costs.id`,
      { ids: JSON.stringify(lines.map((line) => line.line_id)) },
    ),
  )
  return (line) => {
    const whole = costs.get(line.line_id)
    return whole?.quantity_milli ? scale(whole.cost, line.quantity_milli, whole.quantity_milli) : 0
  }
}

/** Returns are written as positive amounts, as a package's form for them expects. */
function* soldRows(context: BookContext, side: 'sale' | 'return'): Generator<TemplateRow[]> {
  const { t } = context.translator
  const items = readItems(context.sqlite)
  const signed = (amount: number): number => (side === 'sale' ? amount : 0 - amount)
  for (const sales of readSales(context, side).batches()) {
    const buyers = readBuyers(
      context.sqlite,
      sales.map((sale) => sale.document_id),
    )
    const costOf = costFinder(
      context,
      sales.flatMap((sale) => sale.lines),
    )
    yield sales.flatMap((sale) => {
      const buyer = buyers.get(sale.document_id)
      const head = {
        entry_id: sale.id,
        date: sale.business_date,
        number: sale.number,
        reference: buyer?.reference,
        invoice_series: sale.invoice_series,
        invoice_number: sale.invoice_number,
        invoice_date: sale.invoice_date,
        party_code:
          buyer?.customer_code === buyer?.phone ? shownPhone(buyer?.phone, context) : buyer?.customer_code,
        party_name: buyer?.name,
        phone: shownPhone(buyer?.phone, context),
        address: buyer?.address,
        tax_code: buyer?.tax_code,
        description: `${t(`books.entryKinds.${side}`)} ${buyer?.reference ?? sale.document_number}`,
      }
      const goods = sale.lines.map((line): TemplateRow => {
        const item = items.get(line.variation_id)
        const cost = costOf(line)
        return {
          ...head,
          sku: item?.code,
          name: item?.name,
          unit: item?.unit,
          warehouse: item?.kind === 'service' ? null : buyer?.warehouse,
          quantity: fromMilli(signed(line.quantity_milli)),
          price: priceOf(line.amount, line.quantity_milli),
          amount: signed(line.amount),
          discount: signed(line.discount),
          vat_rate: line.tax_rate / 100,
          vat: signed(line.vat),
          total: signed(line.amount - line.discount + line.vat),
          cost: cost === null ? null : signed(cost),
        }
      })
      const extras = Object.entries(extrasOf(sale)) as [keyof typeof EXTRA_CODES, number][]
      const others = extras.flatMap(([extra, amount]): TemplateRow[] => {
        const total = signed(amount)
        const named = { sku: EXTRA_CODES[extra], name: t(`books.extras.${extra}`) }
        return total === 0 ? [] : [{ ...head, ...named, quantity: 1, price: total, amount: total, total }]
      })
      return [...goods, ...others]
    })
  }
}

interface Purchased extends Valued {
  reference: string
  party_name: string | null
  phone: string | null
  address: string | null
  tax_code: string | null
  warehouse: string
}

/** At landed cost. Goods sent back are negative, and a late bill has no quantity. */
function purchaseRows(context: BookContext): Rows {
  const { t } = context.translator
  const items = readItems(context.sqlite)
  const kinds = [...PURCHASE_KINDS, 'supplier_return'].map((kind) => `'${kind}'`)
  const entries = selectValued<Purchased>(
    context,
    `select valued.*, document.custom_id as reference, suppliers.name as party_name, phone, address, tax_code,
      coalesce(nullif(warehouses.custom_id, ''), warehouses.name) as warehouse
    from valued left join goods_documents as document on document.id = valued.document_id
    left join suppliers on suppliers.id = document.supplier_id
    left join warehouses on warehouses.id = coalesce(valued.warehouse_id, document.warehouse_id)
    where valued.kind in (${kinds}) order by valued.id`,
  )
  const rows = entries.map(({ id, value, quantity_milli, ...entry }): TemplateRow => {
    const { code, name, unit } = present(items.get(entry.variation_id))
    const { reference, party_name, address, tax_code, warehouse } = entry
    const phone = shownPhone(entry.phone, context)
    return {
      ...{ reference, party_name, phone, address, tax_code, warehouse, name, unit },
      entry_id: id,
      date: entry.business_date,
      number: entry.document_number,
      party_code: tax_code || phone,
      description: `${t('books.sources.purchases')} ${entry.document_number}`,
      sku: code,
      quantity: fromMilli(quantity_milli),
      price: priceOf(value, quantity_milli),
      amount: value,
      total: value,
    }
  })
  return [rows]
}

/** Of cash and bank accounts. Money on its way is listed when it reaches one. */
async function* moneyRows(context: BookContext, sign: 1 | -1): AsyncGenerator<TemplateRow[]> {
  const accounts = byId(await readAccounts(context.db, context.shop))
  const entries = listMoney(context, 'amount * @sign > 0', { sign }).filter(
    (entry) => accounts.get(entry.account_id)?.type !== 'unassigned',
  )
  const listed = byId(entries)
  for await (const rows of described(context, entries)) {
    yield rows.map((row) => ({
      entry_id: row.id,
      date: row.business_date,
      number: row.number,
      party_name: row.party_name,
      description: descriptionOf(row),
      account: row.account_name,
      account_number: accounts.get(present(listed.get(row.id)).account_id)?.number,
      category: row.topic_name,
      amount: sign * row.amount,
      total: sign * row.amount,
    }))
  }
}

export const SOURCE_ROWS: Record<TemplateSource, (context: BookContext) => Rows> = {
  sales: (context) => soldRows(context, 'sale'),
  returns: (context) => soldRows(context, 'return'),
  purchases: purchaseRows,
  receipts: (context) => moneyRows(context, 1),
  payments: (context) => moneyRows(context, -1),
}
