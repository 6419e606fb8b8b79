import type { ReactElement } from 'react'
import { useSearchParams } from 'react-router'
import { DeliveriesTab } from './DeliveriesTab'
import { HostsTab } from './HostsTab'
import { TokensTab } from './TokensTab'
import { WebhooksTab } from './WebhooksTab'
import './integrations.css'

export default function ThirdPartyPage(): ReactElement {
  const tab = useSearchParams()[0].get('tab')
  if (tab === 'webhooks') return <WebhooksTab />
  if (tab === 'deliveries') return <DeliveriesTab />
  return tab === 'hosts' ? <HostsTab /> : <TokensTab />
}
