import './settings.css'
import { Switch } from '@blueprintjs/core'
import { isActive, MODULE_NAMES, MODULES } from '@shared/modules'
import type { ReactElement } from 'react'
import { call } from '../../app/api'
import { useSession } from '../../app/session'
import { useTranslator } from '../../app/translator'
import { Page } from '../../ui/Page'
import { showFailure } from '../../ui/toasts'

export default function ModulesPage(): ReactElement {
  const { t } = useTranslator()
  const { shop } = useSession()
  return (
    <Page title={t('settings.modules.title')} scrolls>
      <p className="muted settings-lead">{t('settings.modules.hint')}</p>
      <div className="module-list">
        {MODULE_NAMES.map((name) => (
          <div className="card" key={name}>
            <Switch
              alignIndicator="end"
              label={t(`settings.modules.names.${name}`)}
              checked={isActive(shop, name)}
              onChange={({ target }) =>
                call('shop.setModule', { id: MODULES[name].id, is_active: target.checked }).catch(showFailure)
              }
            />
            <span className="muted">{t(`settings.modules.hints.${name}`)}</span>
          </div>
        ))}
      </div>
    </Page>
  )
}
