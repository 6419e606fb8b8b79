import { Lock } from '@blueprintjs/icons'
import { OTHER_KINDS } from '@shared/connectors/service'
import type { ReactElement } from 'react'
import { useSearchParams } from 'react-router'
import { useRead } from '../../app/api'
import { useTranslator } from '../../app/translator'
import { EmptyState } from '../../ui/EmptyState'
import { Page } from '../../ui/Page'
import { ActivityView, ExportActivityButton } from '../connections/ActivityView'
import { ExportConnectionsButton } from '../connections/ExportConnectionsButton'
import { ServicesView } from '../connections/ServicesView'
import { DeliveriesTab } from './DeliveriesTab'
import { HostsTab } from './HostsTab'
import { TabPage } from './TabPage'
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
  if (tab === 'hosts') return <HostsTab />
  if (tab === 'tokens') return <TokensTab />
  if (tab === 'activity') {
    return (
      <TabPage tab="activity" actions={<ExportActivityButton kinds={OTHER_KINDS} />}>
        <ActivityView kinds={OTHER_KINDS} />
      </TabPage>
    )
  }
  return (
    <TabPage tab="services" actions={<ExportConnectionsButton />}>
      <ServicesView kinds={OTHER_KINDS} />
    </TabPage>
  )
}
