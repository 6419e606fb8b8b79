import './invoices.css'
import { Button, Tab, Tabs } from '@blueprintjs/core'
import { Cog, Manual } from '@blueprintjs/icons'
import { Can } from '@shared/permissions'
import { type ReactElement, useState } from 'react'
import { useSearchParams } from 'react-router'
import { useRead } from '../../app/api'
import { formatDay } from '../../app/days'
import { useMay } from '../../app/session'
import { useTranslator } from '../../app/translator'
import { EmptyState } from '../../ui/EmptyState'
import { Page } from '../../ui/Page'
import { DueList } from './DueList'
import { InvoiceList } from './InvoiceList'
import { InvoicePanel } from './InvoicePanel'
import { SettingsDialog } from './SettingsDialog'

const TABS = ['original', 'adjustment', 'drafts', 'waiting', 'issued'] as const

function Lists(): ReactElement {
  const { t, quantity } = useTranslator()
  const [params, setParams] = useSearchParams()
  const { data: counts } = useRead('invoices.counts', {})
  const tab = TABS.find((one) => one === params.get('tab')) ?? TABS[0]
  const openId = params.get('open') ?? undefined
  const open = (id?: string): void => setParams(id ? { tab, open: id } : { tab }, { replace: true })
  return (
    <>
      <Tabs
        id="invoices"
        className="list-tabs"
        animate={false}
        selectedTabId={tab}
        onChange={(id) => setParams({ tab: String(id) })}
      >
        {TABS.map((id) => (
          <Tab
            key={id}
            id={id}
            title={t(`invoices.tabs.${id}`)}
            tagContent={id !== 'issued' && counts?.[id] ? quantity(counts[id]) : undefined}
            tagProps={{ round: true }}
          />
        ))}
      </Tabs>
      {tab === 'original' || tab === 'adjustment' ? (
        <DueList key={tab} kind={tab} />
      ) : (
        <InvoiceList key={tab} tab={tab} openId={openId} onOpen={open} />
      )}
      {openId && <InvoicePanel id={openId} onClose={() => open()} />}
    </>
  )
}

export default function InvoicesPage(): ReactElement {
  const { t } = useTranslator()
  const mayManage = useMay(Can.ManageInvoices)
  const { data: settings } = useRead('invoices.settings', {})
  const [isSetting, setIsSetting] = useState(false)
  const actions = settings && (
    <>
      <span className="muted">{t('invoices.listedFrom', { day: formatDay(settings.start_on) })}</span>
      {mayManage && (
        <Button icon={<Cog />} text={t('invoices.settings.open')} onClick={() => setIsSetting(true)} />
      )}
    </>
  )
  return (
    <Page title={t('invoices.title')} actions={actions}>
      {settings && <Lists />}
      {settings === null && (
        <EmptyState
          icon={<Manual />}
          title={t('invoices.settings.notBegun')}
          hint={t(mayManage ? 'invoices.settings.notBegunHint' : 'invoices.settings.askManager')}
        >
          {mayManage && (
            <Button intent="primary" text={t('invoices.settings.begin')} onClick={() => setIsSetting(true)} />
          )}
        </EmptyState>
      )}
      {isSetting && <SettingsDialog settings={settings ?? null} onClose={() => setIsSetting(false)} />}
    </Page>
  )
}
