import { Checkbox } from '@blueprintjs/core'
import type { ReactElement } from 'react'
import { useTranslator } from '../../app/translator'
import type { ActionProps } from './action-props'
import { ManyChoices, OneChoice, TypedList } from './inputs'
import { Line } from './Line'
import { WordsInput } from './WordsInput'

export function NotifyFields({
  action,
  path,
  subject,
  choices,
  onChange,
}: ActionProps<'notify'>): ReactElement {
  const { t } = useTranslator()
  return (
    <>
      <Line label={t('automations.editor.staff')} path={`${path}.user_ids`}>
        <ManyChoices
          label={t('automations.editor.staff')}
          options={choices.users}
          value={action.user_ids}
          onChange={(user_ids) => onChange({ user_ids })}
        />
        {subject === 'order' && (
          <Checkbox
            label={t('automations.editor.toAssignee')}
            checked={action.to_assignee}
            onChange={({ target }) => onChange({ to_assignee: target.checked })}
          />
        )}
      </Line>
      <Line label={t('automations.editor.words')} path={`${path}.words`}>
        <WordsInput
          label={t('automations.editor.words')}
          placeholders={choices.placeholders}
          value={action.words}
          onChange={(words) => onChange({ words })}
        />
      </Line>
    </>
  )
}

export function SummaryFields({ action, path, choices, onChange }: ActionProps<'summary'>): ReactElement {
  const { t } = useTranslator()
  return (
    <>
      <Line
        label={t('automations.editor.staff')}
        path={`${path}.user_ids`}
        hint={t('automations.editor.summaryHint')}
      >
        <ManyChoices
          label={t('automations.editor.staff')}
          options={choices.users}
          value={action.user_ids}
          onChange={(user_ids) => onChange({ user_ids })}
        />
      </Line>
      <Line label={t('automations.editor.alsoThrough')} path={`${path}.connection_id`}>
        <OneChoice
          label={t('automations.editor.alsoThrough')}
          none={t('automations.editor.bellOnly')}
          options={choices.connections}
          value={action.connection_id}
          onChange={(connection_id) => onChange({ connection_id })}
        />
      </Line>
      {action.connection_id && (
        <Line label={t('automations.editor.recipients')} path={`${path}.recipients`}>
          <TypedList
            label={t('automations.editor.recipients')}
            placeholder={t('automations.editor.typeRecipients')}
            value={action.recipients}
            onChange={(recipients) => onChange({ recipients })}
          />
        </Line>
      )}
    </>
  )
}

export function WebhookFields({ action, path, choices, onChange }: ActionProps<'webhook'>): ReactElement {
  const { t } = useTranslator()
  return (
    <>
      <Line
        label={t('integrations.webhooks.one')}
        path={`${path}.webhook_id`}
        hint={
          choices.webhooks.length === 0 &&
          t('automations.editor.noWebhooks', { page: t('integrations.title') })
        }
      >
        <OneChoice
          label={t('integrations.webhooks.one')}
          options={choices.webhooks}
          value={action.webhook_id}
          onChange={(webhook_id) => onChange({ webhook_id })}
        />
      </Line>
      <Line
        label={t('automations.editor.words')}
        path={`${path}.words`}
        hint={t('automations.editor.webhookHint')}
      >
        <WordsInput
          label={t('automations.editor.words')}
          placeholders={choices.placeholders}
          value={action.words}
          onChange={(words) => onChange({ words })}
        />
      </Line>
    </>
  )
}

export function MessageFields({
  action,
  path,
  subject,
  choices,
  onChange,
}: ActionProps<'message'>): ReactElement {
  const { t } = useTranslator()
  const template = choices.templates.find(({ value }) => value === action.template_id)
  const through = (channel: string | undefined): typeof choices.connections =>
    choices.connections.filter((one) => !channel || one.channel === channel)
  const hasBuyer = subject !== 'stock' && subject !== 'day'

  function chooseTemplate(template_id: string | null): void {
    const fitting = through(choices.templates.find(({ value }) => value === template_id)?.channel)
    const connection = fitting.find(({ value }) => value === action.connection_id) ?? fitting[0]
    onChange({ template_id, connection_id: connection?.value ?? null })
  }

  return (
    <>
      <Line
        label={t('automations.editor.template')}
        path={`${path}.template_id`}
        hint={choices.templates.length === 0 ? t('automations.editor.noTemplates') : template?.body}
      >
        <OneChoice
          label={t('automations.editor.template')}
          options={choices.templates}
          value={action.template_id}
          onChange={chooseTemplate}
        />
      </Line>
      {template?.channel !== 'chat' && (
        <>
          <Line
            label={t('automations.editor.through')}
            path={`${path}.connection_id`}
            hint={
              through(template?.channel).length === 0 &&
              t('automations.editor.noConnections', { page: t('integrations.title') })
            }
          >
            <OneChoice
              label={t('automations.editor.through')}
              options={through(template?.channel)}
              value={action.connection_id}
              onChange={(connection_id) => onChange({ connection_id })}
            />
          </Line>
          <Line label={t('automations.editor.recipients')} path={`${path}.recipients`}>
            <TypedList
              label={t('automations.editor.recipients')}
              placeholder={t(hasBuyer ? 'automations.editor.theBuyer' : 'automations.editor.typeRecipients')}
              value={action.recipients}
              onChange={(recipients) => onChange({ recipients })}
            />
          </Line>
        </>
      )}
    </>
  )
}
