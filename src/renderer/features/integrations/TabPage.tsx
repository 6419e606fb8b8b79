import { Tab, Tabs } from '@blueprintjs/core'
import type { ReactElement, ReactNode } from 'react'
import { useSearchParams } from 'react-router'
import { useTranslator } from '../../app/translator'
import { Page } from '../../ui/Page'

const TABS = ['tokens', 'webhooks', 'deliveries', 'hosts'] as const

interface TabPageProps {
  tab: (typeof TABS)[number]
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
        {TABS.map((id) => (
          <Tab key={id} id={id} title={t(`integrations.${id}.title`)} />
        ))}
      </Tabs>
      {children}
    </Page>
  )
}
