import { troubleOf } from '@shared/messages'
import { listExport } from './list-export'

const templates = listExport({
  query: 'messages.templates',
  kind: 'message-templates',
  title: 'messages.tabs.templates',
  isWhole: true,
  columns: ({ translator: { t } }) => [
    { title: t('messages.name'), type: 'text', width: 24, of: (row) => row.name },
    { title: t('messages.channel'), type: 'text', of: (row) => t(`messages.channels.${row.channel}`) },
    { title: t('messages.titleField'), type: 'text', width: 36, of: (row) => row.title },
    { title: t('messages.bodyField'), type: 'text', width: 70, of: (row) => row.body },
  ],
})

const sent = listExport({
  query: 'messages.page',
  kind: 'sent-messages',
  title: 'messages.tabs.sent',
  needs: 'admin',
  columns: ({ translator: { t } }) => [
    { title: t('automations.log.time'), type: 'dateTime', of: (row) => row.created_at },
    { title: t('automations.log.state'), type: 'text', of: (row) => t(`messages.states.${row.state}`) },
    { title: t('automations.editor.through'), type: 'text', of: (row) => row.connection_name },
    { title: t('messages.recipient'), type: 'code', width: 24, of: (row) => row.recipient },
    { title: t('automations.fields.order_number'), type: 'code', of: (row) => row.display_id },
    {
      title: t('messages.sentBy'),
      type: 'text',
      width: 24,
      of: (row) => row.automation_name ?? row.user_name,
    },
    { title: t('messages.titleField'), type: 'text', width: 30, of: (row) => row.title },
    { title: t('messages.bodyField'), type: 'text', width: 60, of: (row) => row.body },
    { title: t('automations.log.result'), type: 'text', width: 40, of: (row) => troubleOf(row, t) },
  ],
})

export const MESSAGE_LISTS = [templates, sent]
