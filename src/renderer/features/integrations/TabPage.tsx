import { Tab, Tabs } from '@blueprintjs/core'
import type { ReactElement, ReactNode } from 'react'
import { useSearchParams } from 'react-router'
import { useTranslator } from '../../app/translator'
import { Page } from '../../ui/Page'

const TABS = {
  services: 'connections.title',
  activity: 'connections.activity.title',
  tokens: 'integrations.tokens.title',
  webhooks: 'integrations.webhooks.title',
  deliveries: 'integrations.deliveries.title',
  hosts: 'integrations.hosts.title',
} as const

interface TabPageProps {
  tab: keyof typeof TABS
  actions: ReactNode
  children: ReactNode
}

/** The page around one tab, which brings its own buttons. */
export function TabPage({ tab, actions, children }: TabPageProps): ReactElement {
  const { t } = useTranslator()
  const [, setQuery] = useSearchParams()
  return (
    <Page title={t('integrations.title')} actions={actions}>
      <Tabs
        id="third-party"
        className="list-tabs"
        animate={false}
        selectedTabId={tab}
        onChange={(id) => setQuery({ tab: String(id) }, { replace: true })}
      >
        {Object.entries(TABS).map(([id, title]) => (
          <Tab key={id} id={id} title={t(title)} />
        ))}
      </Tabs>
      {children}
    </Page>
  )
}
