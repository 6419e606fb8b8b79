import './notifications.css'
import { Button, HTMLSelect, Switch } from '@blueprintjs/core'
import type { ShopSettings } from '@core/shop/settings'
import { unique } from '@shared/collections'
import { NOTICE_KIND_NAMES } from '@shared/notifications'
import type { ReactElement } from 'react'
import { call, type InputOf, useRead } from '../../app/api'
import { useTranslator } from '../../app/translator'
import { Page, Section } from '../../ui/Page'
import { showFailure, showWarning } from '../../ui/toasts'
import { useAction } from '../../ui/use-action'
import { CallDelay } from '../calls/CallDelay'
import { OwnChoices } from './OwnChoices'

const USUAL_DAYS = [2, 3, 4, 5, 7, 10, 14, 21, 30]

function configure(change: InputOf<'notifications.configure'>): void {
  call('notifications.configure', change).catch(showFailure)
}

function ShopChoices({ settings }: { settings: ShopSettings }): ReactElement {
  const { t } = useTranslator()
  const { notices_off, overdue_days, nearly_out_quantity } = settings
  const days = unique([...USUAL_DAYS, overdue_days]).sort((one, other) => one - other)
  return (
    <div className="notice-choices">
      {NOTICE_KIND_NAMES.map((kind) => (
        <div key={kind}>
          <Switch
            alignIndicator="end"
            label={t(`notifications.kinds.${kind}.name`)}
            checked={!notices_off.includes(kind)}
            onChange={({ target }) =>
              configure({
                notices_off: target.checked
                  ? notices_off.filter((off) => off !== kind)
                  : [...notices_off, kind],
              })
            }
          />
          <span className="muted">
            {t(`notifications.kinds.${kind}.hint`, { days: overdue_days, quantity: nearly_out_quantity })}
          </span>
        </div>
      ))}
      <div className="row">
        <span className="grow">{t('notifications.overdueAfter')}</span>
        <HTMLSelect
          aria-label={t('notifications.overdueAfter')}
          value={overdue_days}
          options={days.map((value) => ({ value, label: t('notifications.days', { count: value }) }))}
          onChange={({ target }) => configure({ overdue_days: Number(target.value) })}
        />
      </div>
      <CallDelay
        delay={settings.telesales_config}
        onChange={(telesales_config) => configure({ telesales_config })}
      />
    </div>
  )
}

export default function NotificationsPage(): ReactElement {
  const { t } = useTranslator()
  const { data: settings } = useRead('shop.settings', {})
  const sample = useAction('notifications.show')

  async function trySystem(): Promise<void> {
    if ((await sample.run({}))?.is_shown === false) showWarning(t('notifications.unsupported'))
  }

  return (
    <Page title={t('notifications.title')} scrolls>
      <div className="card-columns">
        <div className="card">
          <Section title={t('notifications.forShop')}>
            {settings && <ShopChoices settings={settings} />}
          </Section>
        </div>
        <div className="card">
          <Section
            title={t('notifications.own')}
            action={<Button size="small" text={t('notifications.try')} onClick={trySystem} />}
          >
            <p className="muted">{t('notifications.ownHint')}</p>
            <OwnChoices />
          </Section>
        </div>
      </div>
    </Page>
  )
}
