import { Lock } from '@blueprintjs/icons'
import type { ReactElement } from 'react'
import { useSearchParams } from 'react-router'
import { useRead } from '../../app/api'
import { useTranslator } from '../../app/translator'
import { EmptyState } from '../../ui/EmptyState'
import { Page } from '../../ui/Page'
import { DeliveriesTab } from './DeliveriesTab'
import { HostsTab } from './HostsTab'
import { TokensTab } from './TokensTab'
import { WebhooksTab } from './WebhooksTab'
import './integrations.css'

export default function ThirdPartyPage(): ReactElement {
  const tab = useSearchParams()[0].get('tab')
  const { t } = useTranslator()
  if (useRead('sync.status', {}).data?.holds_confidential === false) {
    return (
      <Page title={t('integrations.title')}>
        <EmptyState
          icon={<Lock />}
          title={t('integrations.untrusted')}
          hint={t('integrations.untrustedHint')}
        />
      </Page>
    )
  }
  if (tab === 'webhooks') return <WebhooksTab />
  if (tab === 'deliveries') return <DeliveriesTab />
  return tab === 'hosts' ? <HostsTab /> : <TokensTab />
}
