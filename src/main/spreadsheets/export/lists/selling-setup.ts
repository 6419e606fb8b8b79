import { NoInput } from '@core/engine/fields'
import { serviceName } from '@shared/carriers/service-name'
import { nodesBelow, OrderSource, originLabel } from '@shared/order-sources'
import { Can } from '@shared/permissions'
import { z } from 'zod'
import { flagColumn, nameColumn } from './cells'
import { gatheredList } from './list-export'

const tags = gatheredList({
  query: 'tags.list',
  kind: 'order-tags',
  title: 'tags.title',
  filter: NoInput,
  gather: async ({ read }) =>
    (await read('tags.list', {})).filter((tag) => !tag.is_system && !tag.is_removed),
  columns: ({ translator: { t } }) => [nameColumn(t)],
})

const sources = gatheredList({
  query: 'sources.tree',
  kind: 'sources',
  title: 'sourceTree.title',
  /** The shop's own sources, or its pages and accounts on the others. Without it, both. */
  filter: z.strictObject({ is_own: z.boolean().optional(), source: z.int().optional() }),
  async gather({ read }, { is_own, source: only }) {
    const { roots, nodes } = await read('sources.tree', {})
    return (only === undefined ? roots : [only])
      .filter((source) => is_own === undefined || (source === OrderSource.Own) === is_own)
      .flatMap((source) => nodesBelow(nodes, source, null, 1))
      .map((node) => ({ ...node, parent: nodes.find(({ id }) => id === node.parent_id)?.name ?? null }))
  },
  columns: ({ translator: { t, source } }) => [
    nameColumn(t),
    { title: t('orders.fields.source'), type: 'text', of: (row) => source(row.source) },
    { title: t('listColumns.under'), type: 'text', of: (row) => row.parent },
    {
      title: t('listColumns.code'),
      type: 'code',
      of: (row) => row.custom_id || (row.source === OrderSource.Own ? null : row.page_id),
    },
    { title: t('listColumns.keywords'), type: 'text', of: (row) => row.keyword_prefixes.join(', ') },
    flagColumn(t('common.deleted'), t, (row) => row.is_removed),
  ],
})

const pageTags = gatheredList({
  query: 'shop.pageTags',
  kind: 'page-tags',
  title: 'settings.channelOrders.tags',
  filter: NoInput,
  async gather({ read, translator }) {
    const { nodes } = await read('sources.tree', {})
    const known = await read('tags.list', {})
    return (await read('shop.settings', {})).page_tags.map(({ source, page_id, tag_ids }) => ({
      name: originLabel({ source, account: page_id }, nodes, translator.source),
      tags: known.flatMap(({ id, name }) => (tag_ids.includes(id) ? name : [])).join(', '),
    }))
  },
  columns: ({ translator: { t } }) => [
    nameColumn(t),
    { title: t('tags.title'), type: 'text', width: 60, of: (row) => row.tags },
  ],
})

const carriers = gatheredList({
  query: 'carriers.list',
  kind: 'carriers',
  title: 'carriers.title',
  /** A dialling code. Without it, the shop's own countries. */
  filter: z.strictObject({ country: z.string().optional() }),
  async gather({ read, shop }, { country }) {
    const countries = country ? [country] : shop.country_code
    return (await read('carriers.list', {}))
      .filter(
        ({ is_removed, country_code }) => !is_removed && (!country_code || countries.includes(country_code)),
      )
      .map((carrier) => ({ ...carrier, name: carrier.partner_name }))
  },
  columns: ({ translator: { t } }) => [
    nameColumn(t),
    { title: t('listColumns.kind'), type: 'text', of: (row) => t(`carriers.groups.${row.kind}`) },
    flagColumn(t('listColumns.isInUse'), t, (row) => !row.hide),
    flagColumn(t('listColumns.isSuggested'), t, (row) => row.suggest),
    {
      title: t('carriers.settings.services'),
      type: 'text',
      width: 36,
      of: (row) => row.services.map((service) => serviceName(service, t)).join(', '),
    },
    {
      title: t('carriers.settings.accountsTitle'),
      type: 'text',
      width: 36,
      of: (row) => row.accounts.flatMap(({ name, is_removed }) => (is_removed ? [] : name)).join(', '),
    },
  ],
})

const carrierAccounts = gatheredList({
  query: 'carriers.accounts',
  kind: 'carrier-accounts',
  title: 'carriers.settings.accountsTitle',
  filter: z.strictObject({ partner_id: z.int().optional() }),
  gather: async ({ read }, { partner_id }) =>
    (await read('carriers.list', {}))
      .filter((carrier) => carrier.partner_id === (partner_id ?? carrier.partner_id))
      .flatMap(({ accounts, partner_name }) => accounts.map((account) => ({ ...account, partner_name })))
      .filter(({ is_removed }) => !is_removed),
  columns: ({ translator: { t } }) => [
    nameColumn(t),
    { title: t('carriers.carrier'), type: 'text', of: (row) => row.partner_name },
    { title: t('listColumns.code'), type: 'code', of: (row) => row.customer_code },
    flagColumn(t('listColumns.isDefault'), t, (row) => row.is_default),
  ],
})

const levels = gatheredList({
  query: 'customers.levels',
  kind: 'customer-levels',
  title: 'customers.levels.title',
  filter: NoInput,
  gather: async ({ read }) =>
    (await read('customers.levels', {})).map(({ name, rule }, place) => ({ name, rule, rank: place + 1 })),
  columns: ({ translator: { t } }) => [
    nameColumn(t),
    { title: t('customers.levels.rank'), type: 'number', of: (row) => row.rank },
    { title: t('logFields.least_amount'), type: 'money', of: ({ rule }) => rule?.least_amount || null },
    { title: t('logFields.least_orders'), type: 'number', of: ({ rule }) => rule?.least_orders || null },
    flagColumn(t('logFields.needs_both'), t, ({ rule }) =>
      Boolean(rule?.needs_both && rule.least_amount && rule.least_orders),
    ),
  ],
})

const audiences = gatheredList({
  query: 'audiences.list',
  kind: 'audiences',
  title: 'customers.audiences.title',
  needs: Can.ViewCustomers,
  filter: NoInput,
  async gather({ read }) {
    const counts = await read('audiences.counts', {})
    return (await read('audiences.list', {})).map(({ id, name }) => ({ name, members: counts[id] ?? 0 }))
  },
  columns: ({ translator: { t } }) => [
    nameColumn(t),
    { title: t('listColumns.customers'), type: 'number', of: (row) => row.members },
  ],
})

const returnReasons = gatheredList({
  query: 'returns.reasons',
  kind: 'return-reasons',
  title: 'returns.reasons.title',
  filter: NoInput,
  gather: async ({ read }) => (await read('returns.reasons', {})).filter(({ is_removed }) => !is_removed),
  columns: ({ translator: { t } }) => [nameColumn(t)],
})

export const SELLING_SETUP_LISTS = [
  tags,
  sources,
  pageTags,
  carriers,
  carrierAccounts,
  levels,
  audiences,
  returnReasons,
]
