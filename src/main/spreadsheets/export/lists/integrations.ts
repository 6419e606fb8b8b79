import { answerText, scopeLabel } from '@shared/integrations'
import { listExport } from './list-export'

const tokens = listExport({
  query: 'apiTokens.list',
  kind: 'api-tokens',
  title: 'integrations.tokens.title',
  isWhole: true,
  columns: ({ translator: { t } }) => [
    { title: t('integrations.name'), type: 'text', width: 24, of: (row) => row.name },
    { title: t('integrations.tokens.ending'), type: 'code', of: (row) => row.ending },
    {
      title: t('integrations.state'),
      type: 'text',
      of: (row) => t(`integrations.tokens.states.${row.state}`),
    },
    { title: t('integrations.tokens.user'), type: 'text', of: (row) => row.user_name },
    {
      title: t('integrations.tokens.scopes'),
      type: 'text',
      width: 60,
      of: (row) => row.scopes.map((scope) => t(scopeLabel(scope))).join(', '),
    },
    { title: t('integrations.tokens.createdAt'), type: 'dateTime', of: (row) => row.created_at },
    { title: t('integrations.tokens.expiresAt'), type: 'dateTime', of: (row) => row.expires_at },
    { title: t('integrations.tokens.lastUsed'), type: 'dateTime', of: (row) => row.last_used_at },
  ],
})

/** Many receivers keep a secret in the path, so only the host is saved. */
const webhooks = listExport({
  query: 'webhooks.list',
  kind: 'webhooks',
  title: 'integrations.webhooks.title',
  isWhole: true,
  columns: ({ translator: { t } }) => [
    { title: t('integrations.name'), type: 'text', width: 24, of: (row) => row.name },
    { title: t('integrations.hosts.address'), type: 'text', width: 36, of: (row) => new URL(row.url).origin },
    {
      title: t('integrations.state'),
      type: 'text',
      of: (row) => t(`integrations.webhooks.states.${row.state}`),
    },
    {
      title: t('integrations.webhooks.events'),
      type: 'text',
      width: 60,
      of: (row) => row.events.map((event) => t(`integrations.events.${event}`)).join(', '),
    },
  ],
})

const deliveries = listExport({
  query: 'webhooks.deliveries',
  kind: 'webhook-deliveries',
  title: 'integrations.deliveries.title',
  columns: ({ translator: { t } }) => [
    { title: t('integrations.deliveries.time'), type: 'dateTime', of: (row) => row.created_at },
    { title: t('integrations.webhooks.one'), type: 'text', width: 24, of: (row) => row.webhook_name },
    {
      title: t('integrations.deliveries.event'),
      type: 'text',
      width: 28,
      of: (row) => t(`integrations.events.${row.type}`),
    },
    { title: t('integrations.deliveries.subject'), type: 'code', of: (row) => row.subject },
    {
      title: t('integrations.state'),
      type: 'text',
      of: (row) => t(`integrations.deliveries.states.${row.state}`),
    },
    { title: t('integrations.deliveries.attempts'), type: 'number', of: (row) => row.attempts.length },
    {
      title: t('integrations.deliveries.answer'),
      type: 'text',
      width: 40,
      of: (row) => answerText(row.attempts.at(-1), t),
    },
  ],
})

const hosts = listExport({
  query: 'allowedHosts.list',
  kind: 'allowed-hosts',
  title: 'integrations.hosts.title',
  isWhole: true,
  columns: ({ translator: { t } }) => [
    { title: t('integrations.hosts.address'), type: 'text', width: 36, of: (row) => row.origin },
    { title: t('integrations.hosts.usedBy'), type: 'text', width: 36, of: (row) => row.webhooks.join(', ') },
    { title: t('integrations.hosts.addedBy'), type: 'text', of: (row) => row.user_name },
    { title: t('integrations.hosts.addedAt'), type: 'dateTime', of: (row) => row.created_at },
  ],
})

export const INTEGRATION_LISTS = [tokens, webhooks, deliveries, hosts]
