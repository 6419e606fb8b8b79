import { findService } from '@shared/connectors/catalogue'
import { actionText, connectionState, lineState, outcomeText } from '@shared/connectors/wording'
import { listExport } from './list-export'

const connections = listExport({
  query: 'connections.list',
  kind: 'connections',
  title: 'connections.title',
  isWhole: true,
  columns: ({ translator: { t } }) => [
    { title: t('connections.name'), type: 'text', width: 24, of: (row) => row.name },
    {
      title: t('connections.service'),
      type: 'text',
      of: (row) => findService(row.service)?.name ?? row.service,
    },
    { title: t('connections.kind'), type: 'text', of: (row) => t(`connections.kinds.${row.kind}`) },
    {
      title: t('integrations.state'),
      type: 'text',
      of: (row) => t(`connections.states.${connectionState(row)}`),
    },
    { title: t('connections.syncedAt'), type: 'dateTime', of: (row) => row.synced_at },
  ],
})

const activity = listExport({
  query: 'connections.activity',
  kind: 'connection-activity',
  title: 'connections.activity.title',
  columns: ({ translator, translator: { t } }) => [
    { title: t('connections.activity.time'), type: 'dateTime', of: (row) => row.at },
    { title: t('connections.one'), type: 'text', width: 24, of: (row) => row.connection_name },
    {
      title: t('connections.activity.action'),
      type: 'text',
      width: 28,
      of: (row) => actionText(row, translator),
    },
    { title: t('connections.activity.subject'), type: 'code', of: (row) => row.subject },
    {
      title: t('integrations.state'),
      type: 'text',
      of: (row) => t(`connections.activity.states.${lineState(row)}`),
    },
    {
      title: t('connections.activity.outcome'),
      type: 'text',
      width: 60,
      of: (row) => outcomeText(row, translator),
    },
  ],
})

export const CONNECTION_LISTS = [connections, activity]
