import { Tab, Tabs } from '@blueprintjs/core'
import { type ReactElement, useState } from 'react'
import { useTranslator } from '../../app/translator'
import { Page } from '../../ui/Page'
import { People } from './People'
import { Profiles } from './Profiles'
import { Shifts } from './Shifts'
import { Teams } from './Teams'
import './staff.css'

const PANELS = {
  people: <People />,
  profiles: <Profiles />,
  departments: <Teams kind="department" />,
  groups: (
    <div className="card-columns">
      <Teams kind="sale_group" />
      <Shifts />
    </div>
  ),
}

type PanelName = keyof typeof PANELS

export default function StaffPage(): ReactElement {
  const { t } = useTranslator()
  const [tab, setTab] = useState<PanelName>('people')
  return (
    <Page title={t('staff.title')}>
      <Tabs
        id="staff"
        className="list-tabs"
        animate={false}
        selectedTabId={tab}
        onChange={(id) => setTab(id as PanelName)}
      >
        {(Object.keys(PANELS) as PanelName[]).map((id) => (
          <Tab key={id} id={id} title={t(`staff.tabs.${id}`)} />
        ))}
      </Tabs>
      <div className="page-body staff-page">{PANELS[tab]}</div>
    </Page>
  )
}
