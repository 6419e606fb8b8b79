import { TagInput } from '@blueprintjs/core'
import { unique } from '@shared/collections'
import type { ReactElement } from 'react'
import { useRead } from '../../app/api'
import { useTranslator } from '../../app/translator'
import { Page, Section } from '../../ui/Page'
import { CatalogueSettings } from '../products/classes/CatalogueSettings'
import { changeSettings } from '../selling/change-settings'

function Units({ units }: { units: string[] }): ReactElement {
  const { t } = useTranslator()
  return (
    <div className="card">
      <Section title={t('settings.goods.units')}>
        <p className="muted">{t('settings.goods.unitsHint')}</p>
        <TagInput
          addOnBlur
          separator={/[,;\n]/}
          tagProps={{ minimal: true }}
          placeholder={t('settings.goods.unitsExample')}
          inputProps={{ 'aria-label': t('settings.goods.units'), name: 'units' }}
          values={units}
          onChange={(values) => changeSettings({ productMeasurement: unique(values.map(String)) })}
        />
      </Section>
    </div>
  )
}

export default function GoodsSettingsPage(): ReactElement {
  const { t } = useTranslator()
  const { data: settings } = useRead('shop.settings', {})
  return (
    <Page title={t('settings.goods.title')} scrolls>
      {settings && (
        <div className="card-columns">
          <div>
            <CatalogueSettings settings={settings} />
          </div>
          <div>
            <Units units={settings.productMeasurement} />
          </div>
        </div>
      )}
    </Page>
  )
}
