import { Id, NoInput, text } from '@core/engine/fields'
import { Can } from '@shared/permissions'
import { z } from 'zod'
import { everyRow } from '../summed-sheet'
import { gatheredList, listExport } from './list-export'

const unpacking = gatheredList({
  query: 'unpacking.list',
  kind: 'unpacking',
  title: 'unpacking.waiting',
  needs: Can.ExportOrders,
  filter: NoInput,
  gather: async ({ read }) => (await read('unpacking.list', { is_whole: true })).tasks,
  columns: ({ translator: { t, status } }) => [
    { title: t('listColumns.order'), type: 'code', of: (row) => row.display_id },
    { title: t('orders.fields.tracking'), type: 'code', of: (row) => row.tracking },
    { title: t('returns.buyer'), type: 'text', of: (row) => row.bill_full_name },
    { title: t('listColumns.state'), type: 'text', of: (row) => status(row.status) },
    { title: t('listColumns.since'), type: 'dateTime', of: (row) => row.status_changed_at },
  ],
})

const sortCodes = gatheredList({
  query: 'sortCodes.list',
  kind: 'sort-codes',
  title: 'waybills.tabs.sortCodes',
  filter: z.strictObject({ search: text(200).default('') }),
  gather: async ({ read }, { search }) => (await read('sortCodes.list', { search, is_whole: true })).rows,
  columns: ({ translator: { t } }) => [
    { title: t('waybills.sortCodes.place'), type: 'text', width: 60, of: (row) => row.place },
    { title: t('waybills.sortCodes.code'), type: 'code', of: (row) => row.code },
  ],
})

const TakenIn = z.strictObject({
  file_name: z.string(),
  pages: z.string(),
  outcome: z.string(),
  tracking: z.string().nullable(),
  orders: z.string(),
  buyers: z.string(),
})

/** What became of the last drop of waybill files. It is stored nowhere, so the screen brings the rows. */
const waybills = gatheredList({
  query: 'waybills.takenIn',
  title: 'waybills.title',
  needs: [Can.ManageOrders, Can.ExportOrders],
  filter: z.strictObject({ rows: z.array(TakenIn) }),
  gather: async (_context, { rows }) => rows,
  columns: ({ translator: { t } }) => [
    { title: t('listColumns.file'), type: 'text', width: 36, of: (row) => row.file_name },
    { title: t('listColumns.pages'), type: 'code', width: 12, of: (row) => row.pages },
    { title: t('importLog.outcome'), type: 'text', width: 40, of: (row) => row.outcome },
    { title: t('orders.fields.tracking'), type: 'code', of: (row) => row.tracking },
    { title: t('listColumns.order'), type: 'code', of: (row) => row.orders },
    { title: t('returns.buyer'), type: 'text', of: (row) => row.buyers },
  ],
})

/** Whom to call when a lot is recalled. */
const lotBuyers = listExport({
  query: 'lots.orders',
  kind: 'lot-buyers',
  title: 'listColumns.titles.lotBuyers',
  needs: Can.ExportOrders,
  isWhole: true,
  columns: ({ translator: { t } }) => [
    { title: t('listColumns.order'), type: 'code', of: (row) => row.display_id },
    { title: t('returns.buyer'), type: 'text', of: (row) => row.bill_full_name },
    { title: t('orders.fields.bill_phone_number'), type: 'code', of: (row) => row.bill_phone_number },
    { title: t('common.quantity'), type: 'number', counts: everyRow, of: (row) => row.quantity },
  ],
})

const customerHistory = gatheredList({
  query: 'customers.history',
  kind: 'customer-history',
  title: 'customers.history.title',
  needs: Can.ExportOrders,
  filter: z.strictObject({ id: Id }),
  gather: async ({ read }, { id }) => (await read('customers.history', { id, is_whole: true })).documents,
  columns: ({ translator: { t, status, source } }) => [
    { title: t('listColumns.number'), type: 'code', of: (row) => row.display_id },
    {
      title: t('listColumns.kind'),
      type: 'text',
      of: (row) => t(row.is_return ? 'customers.history.return' : 'listColumns.order'),
    },
    { title: t('listColumns.time'), type: 'dateTime', of: (row) => row.inserted_at },
    { title: t('orders.fields.source'), type: 'text', of: (row) => row.source && source(row.source) },
    { title: t('listColumns.state'), type: 'text', of: (row) => status(row.status) },
    {
      title: t('customers.history.amount'),
      type: 'money',
      of: (row) => (row.is_return ? 0 - row.amount : row.amount),
    },
  ],
})

export const PARCEL_LISTS = [unpacking, sortCodes, waybills, lotBuyers, customerHistory]
