import { Button, Tab, Tabs } from '@blueprintjs/core'
import { Import } from '@blueprintjs/icons'
import { CHANNEL_KINDS } from '@shared/connectors/service'
import { Can } from '@shared/permissions'
import { Route } from '@shared/routes'
import type { ReactElement } from 'react'
import { useNavigate, useSearchParams } from 'react-router'
import { useMay } from '../../app/session'
import { useTranslator } from '../../app/translator'
import { Page } from '../../ui/Page'
import { MarketplaceAccounts } from '../settings/MarketplaceAccounts'
import { ActivityView, ExportActivityButton } from './ActivityView'
import { ExportConnectionsButton } from './ExportConnectionsButton'
import { ServicesView } from './ServicesView'

const TABS = {
  services: 'connections.title',
  accounts: 'connections.accounts',
  activity: 'connections.activity.title',
} as const

export default function EcommercePage(): ReactElement {
  const { t } = useTranslator()
  const navigate = useNavigate()
  const [query, setQuery] = useSearchParams()
  const tab = Object.keys(TABS).find((id) => id === query.get('tab')) ?? 'services'
  const mayImport = useMay(Can.ManageOrders)
  const actions = (
    <>
      {tab === 'services' && <ExportConnectionsButton />}
      {tab === 'activity' && <ExportActivityButton kinds={CHANNEL_KINDS} />}
      {mayImport && (
        <Button
          icon={<Import />}
          text={t('settings.marketplaces.import')}
          onClick={() => navigate(`${Route.Import}?kind=orders`)}
        />
      )}
    </>
  )
  return (
    <Page title={t('settings.marketplaces.title')} actions={actions}>
      <Tabs
        id="ecommerce"
        className="list-tabs"
        animate={false}
        selectedTabId={tab}
        onChange={(id) => setQuery({ tab: String(id) }, { replace: true })}
      >
        {Object.entries(TABS).map(([id, title]) => (
          <Tab key={id} id={id} title={t(title)} />
        ))}
      </Tabs>
      {tab === 'services' && <ServicesView kinds={CHANNEL_KINDS} />}
      {tab === 'accounts' && <MarketplaceAccounts />}
      {tab === 'activity' && <ActivityView kinds={CHANNEL_KINDS} />}
    </Page>
  )
}
