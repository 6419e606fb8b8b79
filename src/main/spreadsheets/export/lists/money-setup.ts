import { NoInput } from '@core/engine/fields'
import { serviceName } from '@shared/carriers/service-name'
import { providerName } from '@shared/payments/accounts'
import { everyRow } from '../summed-sheet'
import { flagColumn, nameColumn, percentOf } from './cells'
import { gatheredList } from './list-export'

const MICRO = 1_000_000

const accounts = gatheredList({
  query: 'cashbook.accounts',
  kind: 'money-accounts',
  title: 'cashbook.setup.accounts',
  filter: NoInput,
  gather: ({ read }) => read('cashbook.accounts', {}),
  columns: ({ translator: { t } }) => [
    nameColumn(t),
    { title: t('listColumns.bank'), type: 'text', of: (row) => row.bank_code },
    { title: t('listColumns.accountNumber'), type: 'code', of: (row) => row.number || row.merchant_code },
    {
      title: t('cashbook.setup.methods'),
      type: 'text',
      width: 36,
      of: (row) => row.methods.map((method) => t(`orders.methods.${method}`)).join(', '),
    },
    flagColumn(t('cashbook.setup.closed'), t, (row) => row.is_closed),
    { title: t('banking.fields.balance'), type: 'money', counts: everyRow, of: (row) => row.balance ?? null },
  ],
})

const categories = gatheredList({
  query: 'cashbook.categories',
  kind: 'cash-categories',
  title: 'cashbook.setup.categories',
  filter: NoInput,
  gather: async ({ read }) => (await read('cashbook.categories', {})).filter(({ is_system }) => !is_system),
  columns: ({ translator: { t } }) => [
    nameColumn(t),
    {
      title: t('cashbook.setup.direction'),
      type: 'text',
      of: (row) => t(`cashbook.directions.${row.direction}`),
    },
    {
      title: t('cashbook.setup.place'),
      type: 'text',
      width: 36,
      of: (row) => t(`cashbook.places.${row.place}`),
    },
    flagColumn(t('cashbook.setup.closed'), t, (row) => row.is_removed),
  ],
})

const paymentAccounts = gatheredList({
  query: 'payments.setup',
  kind: 'payment-accounts',
  title: 'counter.payments.accounts',
  filter: NoInput,
  gather: async ({ read }) => (await read('payments.setup', {})).accounts,
  columns: ({ translator: { t, source } }) => [
    { title: t('listColumns.bank'), type: 'text', of: (row) => providerName(row) },
    { title: t('listColumns.accountNumber'), type: 'code', of: (row) => row.number },
    { title: t('listColumns.holder'), type: 'text', of: (row) => row.holder },
    {
      title: t('orders.fields.source'),
      type: 'text',
      of: (row) => row.sources.map((one) => source(one)).join(', '),
    },
    flagColumn(t('listColumns.isDefault'), t, (row) => row.is_default),
  ],
})

const currencies = gatheredList({
  query: 'shop.currencies',
  kind: 'currencies',
  title: 'selling.currencies.title',
  filter: NoInput,
  gather: async ({ read }) => (await read('shop.settings', {})).multiple_currency,
  columns: ({ translator: { t }, shop }) => [
    { title: t('listColumns.currency'), type: 'code', of: (row) => row.currency },
    {
      title: t('listColumns.exchangeRate', { currency: shop.currency }),
      type: 'number',
      width: 18,
      of: (row) => row.rate_micro / MICRO,
    },
  ],
})

/** A row for each weight step of each zone. */
const rateCards = gatheredList({
  query: 'rateCards.list',
  kind: 'rate-cards',
  title: 'listColumns.titles.rateCards',
  filter: NoInput,
  async gather({ read }) {
    const carriers = await read('carriers.list', {})
    return (await read('rateCards.list', {})).flatMap((card) => {
      const carrier = carriers.find(({ partner_id }) => partner_id === card.partner_id)?.partner_name ?? null
      return card.zones.flatMap((zone) => zone.steps.map((step) => ({ carrier, card, zone, step })))
    })
  },
  columns: ({ translator: { t } }) => [
    { title: t('carriers.carrier'), type: 'text', of: (row) => row.carrier },
    {
      title: t('carriers.settings.services'),
      type: 'text',
      of: ({ card }) => card.service && serviceName(card.service, t),
    },
    { title: t('listColumns.zone'), type: 'text', of: (row) => row.zone.name },
    {
      title: t('listColumns.provinces'),
      type: 'text',
      width: 40,
      of: ({ zone }) =>
        zone.provinces.map(({ name }) => name).join(', ') || t('reconciliation.rates.elsewhere'),
    },
    { title: t('listColumns.upToGrams'), type: 'number', of: (row) => row.step.up_to_grams },
    { title: t('listColumns.fee'), type: 'money', of: (row) => row.step.fee },
    { title: t('listColumns.extraGrams'), type: 'number', of: (row) => row.zone.extra_grams },
    { title: t('listColumns.extraFee'), type: 'money', of: (row) => row.zone.extra_fee },
    { title: t('listColumns.codRate'), type: 'percent', of: (row) => percentOf(row.card.cod_rate) },
    { title: t('listColumns.codFreeUpTo'), type: 'money', of: (row) => row.card.cod_free_up_to },
    { title: t('listColumns.codMinimum'), type: 'money', of: (row) => row.card.cod_minimum },
    { title: t('listColumns.returnRate'), type: 'percent', of: (row) => percentOf(row.card.return_rate) },
    { title: t('listColumns.returnFee'), type: 'money', of: (row) => row.card.return_fee },
  ],
})

export const MONEY_SETUP_LISTS = [accounts, categories, paymentAccounts, currencies, rateCards]
