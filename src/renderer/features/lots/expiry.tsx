import { DAY_MS, type Day } from '@shared/dates'
import type { ReactElement } from 'react'
import type { Control, FieldValues, Path } from 'react-hook-form'
import { formatDay } from '../../app/days'
import { useToday } from '../../app/session'
import { useTranslator } from '../../app/translator'
import { DayField } from '../../ui/form'
import { Badge } from '../../ui/labels'

export const SOON_DAYS = 30

export function Expiry({ day, soon = SOON_DAYS }: { day: Day | null; soon?: number }): ReactElement {
  const { t } = useTranslator()
  const today = useToday()
  if (day === null) return <span className="muted">{t('lots.noExpiry')}</span>
  const days = Math.round((Date.parse(day) - Date.parse(today)) / DAY_MS)
  return (
    <span className="row">
      <span className="digits">{formatDay(day)}</span>
      {days < 0 && <Badge tone="bad">{t('lots.tabs.expired')}</Badge>}
      {days >= 0 && days <= soon && (
        <Badge tone="warn">{t(days ? 'lots.daysLeft' : 'lots.lastDay', { days })}</Badge>
      )}
    </span>
  )
}

/** Holds the typed text, which `parseDay` reads; empty for no expiry. */
export function ExpiryField<Values extends FieldValues>(props: {
  control: Control<Values>
  name: Path<Values>
  autoFocus?: boolean
}): ReactElement {
  const { t } = useTranslator()
  return <DayField {...props} label={t('lots.expiry')} isOptional />
}
