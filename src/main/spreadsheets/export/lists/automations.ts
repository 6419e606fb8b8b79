import { actionsText, runText, triggerText } from '@shared/automations/wording'
import { listExport } from './list-export'

const rules = listExport({
  query: 'automations.list',
  kind: 'automations',
  title: 'automations.tabs.rules',
  isWhole: true,
  columns: ({ translator, translator: { t } }) => [
    { title: t('automations.name'), type: 'text', width: 30, of: (row) => row.name },
    {
      title: t('automations.isOn'),
      type: 'text',
      of: (row) => t(row.is_on ? 'automations.yes' : 'automations.no'),
    },
    {
      title: t('automations.editor.when'),
      type: 'text',
      width: 50,
      of: (row) => triggerText(row.rule, translator),
    },
    {
      title: t('automations.editor.do'),
      type: 'text',
      width: 40,
      of: (row) => actionsText(row.rule, translator),
    },
    { title: t('automations.states.done'), type: 'number', of: (row) => row.counts.done },
    { title: t('automations.states.waiting'), type: 'number', of: (row) => row.counts.waiting },
    { title: t('automations.states.failed'), type: 'number', of: (row) => row.counts.failed },
  ],
})

const runs = listExport({
  query: 'automations.runs',
  kind: 'automation-runs',
  title: 'automations.tabs.runs',
  columns: ({ translator, translator: { t } }) => [
    { title: t('automations.log.time'), type: 'dateTime', of: (row) => row.ended_at ?? row.created_at },
    { title: t('automations.log.state'), type: 'text', of: (row) => t(`automations.states.${row.state}`) },
    { title: t('automations.log.rule'), type: 'text', width: 30, of: (row) => row.automation_name },
    { title: t('automations.log.subject'), type: 'text', width: 32, of: (row) => row.label },
    { title: t('automations.log.result'), type: 'text', width: 70, of: (row) => runText(row, translator) },
  ],
})

const notices = listExport({
  query: 'automations.notices',
  kind: 'automation-messages',
  title: 'notifications.kinds.automation.name',
  columns: ({ translator: { t } }) => [
    { title: t('automations.log.time'), type: 'dateTime', of: (row) => row.at },
    { title: t('automations.log.rule'), type: 'text', width: 30, of: (row) => row.automation_name },
    { title: t('automations.editor.words'), type: 'text', width: 70, of: (row) => row.words },
  ],
})

export const AUTOMATION_LISTS = [rules, runs, notices]
