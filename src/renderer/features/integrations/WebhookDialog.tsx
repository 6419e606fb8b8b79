import { EVENT_NEEDS, WEBHOOK_EVENTS, webAddress } from '@shared/integrations'
import { may } from '@shared/permissions'
import type { ReactElement } from 'react'
import { useForm, useWatch } from 'react-hook-form'
import { call, type ResultOf, useRead } from '../../app/api'
import { useSession } from '../../app/session'
import { useTranslator } from '../../app/translator'
import { CheckField, CheckListField } from '../../ui/choice-fields'
import { FormDialog } from '../../ui/FormDialog'
import { TextField } from '../../ui/form'

export type Webhook = ResultOf<'webhooks.list'>[number]

interface WebhookDialogProps {
  webhook: Partial<Webhook>
  onMade(secret: string): void
  onClose(): void
}

export function WebhookDialog({ webhook, onMade, onClose }: WebhookDialogProps): ReactElement {
  const { t } = useTranslator()
  const { user } = useSession()
  const { id, name = '', url = '', events = [] } = webhook
  const form = useForm({ defaultValues: { name, url, events, allows_host: false } })
  const { data: hosts } = useRead('allowedHosts.list', {})
  const address = webAddress(useWatch({ control: form.control, name: 'url' }).trim())
  const isNewHost = address && hosts && !hosts.some(({ origin }) => origin === address.origin)

  async function save(): Promise<void> {
    const { allows_host, ...fields } = form.getValues()
    if (isNewHost && allows_host) await call('allowedHosts.add', { address: address.origin })
    if (id) await call('webhooks.update', { id, ...fields })
    else onMade((await call('webhooks.create', fields)).secret)
  }

  return (
    <FormDialog
      title={t(id ? 'integrations.webhooks.edit' : 'integrations.webhooks.add')}
      form={form}
      onSave={save}
      onClose={onClose}
    >
      <TextField
        autoFocus
        control={form.control}
        name="name"
        label={t('integrations.name')}
        placeholder={t('integrations.webhooks.namePlaceholder')}
      />
      <TextField
        control={form.control}
        name="url"
        label={t('integrations.webhooks.url')}
        placeholder="https://"
        hint={address?.protocol === 'http:' ? t('integrations.webhooks.plainHttp') : undefined}
      />
      {isNewHost && user.is_admin && (
        <CheckField
          control={form.control}
          name="allows_host"
          label={t('integrations.webhooks.allowHost', { origin: address.origin })}
        />
      )}
      <div className="integration-choices">
        <CheckListField
          control={form.control}
          name="events"
          label={t('integrations.webhooks.events')}
          choices={WEBHOOK_EVENTS.filter((event) => may(user, EVENT_NEEDS[event])).map((event) => ({
            value: event,
            label: t(`integrations.events.${event}`),
          }))}
        />
      </div>
    </FormDialog>
  )
}
