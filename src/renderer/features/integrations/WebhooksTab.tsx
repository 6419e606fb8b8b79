import { Button } from '@blueprintjs/core'
import { Plus, SendTo } from '@blueprintjs/icons'
import { type ReactElement, useState } from 'react'
import { useRead } from '../../app/api'
import { useTranslator } from '../../app/translator'
import { EmptyState } from '../../ui/EmptyState'
import { KeyProtectionNotice } from '../backups/KeyProtectionNotice'
import { ExportListButton } from '../exporting/ExportButton'
import { SecretDialog } from './SecretDialog'
import { TabPage } from './TabPage'
import { type Webhook, WebhookDialog } from './WebhookDialog'
import { WebhookRow } from './WebhookRow'

export function WebhooksTab(): ReactElement {
  const { t } = useTranslator()
  const { data: webhooks } = useRead('webhooks.list', {})
  const isAuthority = useRead('sync.status', {}).data?.role === 'authority'
  const [editing, setEditing] = useState<Partial<Webhook>>()
  const [secret, setSecret] = useState<string>()
  const actions = (
    <>
      <ExportListButton list="webhooks.list" input={{}} title={t('integrations.webhooks.title')} />
      <Button
        intent="primary"
        icon={<Plus />}
        text={t('integrations.webhooks.add')}
        onClick={() => setEditing({})}
      />
    </>
  )
  return (
    <TabPage tab="webhooks" actions={actions}>
      {webhooks?.length === 0 && (
        <EmptyState
          icon={<SendTo />}
          title={t('integrations.webhooks.empty')}
          hint={t('integrations.webhooks.emptyHint')}
        />
      )}
      {Boolean(webhooks?.length) && (
        <div className="page-body">
          {webhooks?.some(({ state }) => state === 'secretLost') && (
            <div className="notice tone-warn">{t('integrations.webhooks.secretLostHint')}</div>
          )}
          <table className="lines integration-list">
            <thead>
              <tr>
                <th>{t('integrations.name')}</th>
                <th colSpan={3}>{t('integrations.state')}</th>
              </tr>
            </thead>
            <tbody>
              {webhooks?.map((webhook) => (
                <WebhookRow
                  key={webhook.id}
                  webhook={webhook}
                  onEdit={() => setEditing(webhook)}
                  onSecret={setSecret}
                />
              ))}
            </tbody>
          </table>
          <p className="muted">{t('integrations.webhooks.hint')}</p>
        </div>
      )}
      {editing && (
        <WebhookDialog webhook={editing} onMade={setSecret} onClose={() => setEditing(undefined)} />
      )}
      {secret && (
        <SecretDialog
          title={t('integrations.webhooks.made')}
          hint={t('integrations.webhooks.madeHint')}
          secret={secret}
          onClose={() => setSecret(undefined)}
        >
          {isAuthority && <KeyProtectionNotice />}
        </SecretDialog>
      )}
    </TabPage>
  )
}
