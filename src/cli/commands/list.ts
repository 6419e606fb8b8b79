import { once } from 'node:events'
import { Argument, type Command } from 'commander'
import { terminal } from '../language'
import { table } from '../output'
import { type CliSession, withShop } from '../session'

const PAGE = 500

interface Listing<Row> {
  page(after: string | undefined): Promise<Row[]>
  cursor(row: Row): string
  header: string[]
  firstFigure?: number
  cells(row: Row): string[]
}

async function write(text: string): Promise<void> {
  if (!process.stdout.write(text)) await once(process.stdout, 'drain')
}

/** Prints a page at a time, so that a million orders need no more memory than five hundred. */
async function printAll<Row>({ json }: CliSession, listing: Listing<Row>): Promise<void> {
  let rows = await listing.page(undefined)
  let isFirst = true
  while (true) {
    if (json) await write((isFirst ? '[' : ',') + JSON.stringify(rows).slice(1, -1))
    else await write(`${table([listing.header, ...rows.map(listing.cells)], listing.firstFigure)}\n`)
    const last = rows.at(PAGE - 1)
    rows = last ? await listing.page(listing.cursor(last)) : []
    if (rows.length === 0) break
    isFirst = false
  }
  if (json) await write(']\n')
}

function listDocuments(session: CliSession, name: 'orders.list' | 'returns.list'): Promise<void> {
  const { t, status, dateTime, amount } = session.translator
  return printAll(session, {
    page: async (after) => [...(await session.call(name, { after, limit: PAGE }))],
    cursor: (row) => row.display_id,
    header: [
      t('orders.fields.display_id'),
      t('orders.fields.custom_id'),
      t('orders.fields.inserted_at'),
      t('orders.fields.status'),
      t('orders.fields.bill_full_name'),
      t('orders.fields.total_price'),
    ],
    firstFigure: 5,
    cells: (row) => [
      row.display_id,
      row.custom_id ?? '',
      dateTime(Date.parse(row.inserted_at)),
      status(row.status),
      row.bill_full_name,
      amount(row.total_price),
    ],
  })
}

function listVariations(session: CliSession): Promise<void> {
  const { t, amount, quantity } = session.translator
  return printAll(session, {
    page: (after) => session.call('catalog.listVariations', { after, limit: PAGE }),
    cursor: (row) => row.id,
    header: [
      t('common.sku'),
      t('common.product'),
      t('common.price'),
      t('common.onHand'),
      t('common.sellable'),
    ],
    firstFigure: 2,
    cells: (row) => [
      row.code,
      `${row.product_name} ${row.name}`,
      amount(row.retail_price),
      quantity(row.actual_remain_quantity),
      quantity(row.remain_quantity),
    ],
  })
}

function listCustomers(session: CliSession): Promise<void> {
  const { t } = session.translator
  return printAll(session, {
    page: (after) => session.call('customers.list', { after, limit: PAGE }),
    cursor: (row) => row.id,
    header: [
      t('orders.fields.bill_full_name'),
      t('orders.fields.bill_phone_number'),
      t('orders.fields.full_address'),
    ],
    cells: (row) => [row.name || (row.custom_id ?? ''), row.phone ?? '', row.full_address],
  })
}

const LISTS = {
  orders: (session) => listDocuments(session, 'orders.list'),
  returns: (session) => listDocuments(session, 'returns.list'),
  variations: listVariations,
  customers: listCustomers,
} satisfies Record<string, (session: CliSession) => Promise<void>>

export function addList(program: Command): void {
  program
    .command('list')
    .description(terminal.t('cli.list.about'))
    .addArgument(new Argument('<kind>').choices(Object.keys(LISTS)))
    .action((kind: keyof typeof LISTS, _options: object, command: Command) => withShop(command, LISTS[kind]))
}
