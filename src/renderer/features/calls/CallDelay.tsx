import { HTMLSelect } from '@blueprintjs/core'
import type { ShopSettings } from '@core/shop/settings'
import { unique } from '@shared/collections'
import { DELAY_UNITS, type DelayUnit, usualDelay } from '@shared/notifications'
import type { ReactElement } from 'react'
import { useTranslator } from '../../app/translator'

type Delay = ShopSettings['telesales_config']

const USUAL_DELAYS = [1, 2, 3, 4, 5, 10, 15, 20, 30, 45]

export function CallDelay({ delay, onChange }: { delay: Delay; onChange(delay: Delay): void }): ReactElement {
  const { t } = useTranslator()
  const times = unique([...USUAL_DELAYS, delay.default_time]).sort((one, other) => one - other)
  const units = Object.keys(DELAY_UNITS) as DelayUnit[]
  return (
    <div className="row">
      <span className="grow">{t('notifications.callAfter')}</span>
      <HTMLSelect
        aria-label={t('notifications.callAfter')}
        value={delay.default_time}
        options={times}
        onChange={({ target }) => onChange({ ...delay, default_time: Number(target.value) })}
      />
      <HTMLSelect
        aria-label={t('logFields.default_time_type')}
        value={delay.default_time_type}
        options={units.map((value) => ({ value, label: t(`notifications.units.${value}`) }))}
        onChange={({ target }) => onChange(usualDelay(target.value as DelayUnit))}
      />
    </div>
  )
}
