import { Id } from '@core/engine/fields'
import { lineName } from '@shared/catalog/full-name'
import { Can } from '@shared/permissions'
import { termsText } from '@shared/promotions/wording'
import { z } from 'zod'
import { gatheredList, listExport } from './list-export'

export const promotionList = listExport({
  query: 'promotions.list',
  kind: 'promotions',
  title: 'promotions.title',
  isWhole: true,
  columns: ({ translator, translator: { t } }) => [
    { title: t('promotions.fields.name'), type: 'text', width: 32, of: (row) => row.name },
    { title: t('promotions.fields.kind'), type: 'text', of: (row) => t(`promotions.kinds.${row.kind}`) },
    {
      title: t('promotions.columns.gives'),
      type: 'text',
      width: 48,
      of: (row) => termsText(row, translator),
    },
    { title: t('promotions.columns.state'), type: 'text', of: (row) => t(`promotions.states.${row.state}`) },
    { title: t('promotions.fields.starts_on'), type: 'day', of: (row) => row.starts_on },
    { title: t('promotions.fields.ends_on'), type: 'day', of: (row) => row.ends_on },
    { title: t('promotions.columns.uses'), type: 'number', of: (row) => row.use_count },
    { title: t('promotions.columns.given'), type: 'money', of: (row) => row.given },
  ],
})

export const promotedOrderList = listExport({
  query: 'promotions.orders',
  kind: 'promoted-orders',
  title: 'promotions.orders',
  needs: Can.ExportOrders,
  columns: ({ translator: { t, status } }) => [
    { title: t('servicePackages.order'), type: 'code', of: (row) => row.display_id },
    { title: t('logFields.day'), type: 'day', of: (row) => row.business_date },
    { title: t('logFields.status'), type: 'text', of: (row) => status(row.status) },
    { title: t('orders.fields.bill_full_name'), type: 'text', of: (row) => row.bill_full_name },
    { title: t('promotions.codes.code'), type: 'code', of: (row) => row.code },
    { title: t('orders.fields.total_price'), type: 'money', of: (row) => row.total_price },
    { title: t('promotions.columns.given'), type: 'money', of: (row) => row.discount },
  ],
})

export const couponCodeList = gatheredList({
  query: 'promotions.codes',
  kind: 'coupon-codes',
  title: 'promotions.fields.codes',
  filter: z.strictObject({ id: Id, search: z.string().optional() }),
  gather: async ({ read }, filter) => (await read('promotions.codes', { ...filter, is_whole: true })).codes,
  columns: ({ translator: { t } }) => [
    { title: t('promotions.codes.code'), type: 'code', width: 24, of: (row) => row.code },
    { title: t('promotions.columns.uses'), type: 'number', of: (row) => row.use_count },
  ],
})

export const definedPackageList = listExport({
  query: 'servicePackages.defined',
  kind: 'package-services',
  title: 'servicePackages.defined',
  isWhole: true,
  columns: ({ translator: { t } }) => [
    { title: t('servicePackages.package'), type: 'text', width: 40, of: (row) => row.name },
    { title: t('servicePackages.sessionPrice'), type: 'money', of: (row) => row.retail_price },
    { title: t('servicePackages.validDays'), type: 'number', of: (row) => row.valid_days },
  ],
})

export const soldPackageList = listExport({
  query: 'servicePackages.page',
  kind: 'service-packages',
  title: 'servicePackages.title',
  needs: Can.ExportOrders,
  columns: ({ translator: { t, status } }) => [
    { title: t('servicePackages.order'), type: 'code', of: (row) => row.order_number },
    { title: t('servicePackages.boughtOn'), type: 'day', of: (row) => row.business_date },
    { title: t('promotions.columns.state'), type: 'text', of: (row) => status(row.status) },
    { title: t('servicePackages.buyer'), type: 'text', of: (row) => row.bill_full_name },
    { title: t('orders.fields.bill_phone_number'), type: 'code', of: (row) => row.bill_phone_number },
    { title: t('servicePackages.package'), type: 'text', width: 40, of: (row) => lineName(row) },
    { title: t('servicePackages.bought'), type: 'number', of: (row) => row.quantity },
    { title: t('servicePackages.used'), type: 'number', of: (row) => row.used },
    { title: t('servicePackages.remaining'), type: 'number', of: (row) => row.remaining },
    { title: t('servicePackages.expiresOn'), type: 'day', of: (row) => row.expires_on },
  ],
})
