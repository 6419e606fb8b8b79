import { Time } from '@blueprintjs/icons'
import { MINUTE_MS } from '@shared/dates'
import { isOutsideHours } from '@shared/departments'
import { type ReactElement, useEffect, useState } from 'react'
import { useSession } from '../../app/session'
import { useTranslator } from '../../app/translator'
import './hours-notice.css'

/** The time, renewed each minute. */
export function useMinute(): number {
  const [now, setNow] = useState(Date.now)
  useEffect(() => {
    const timer = setInterval(() => setNow(Date.now()), MINUTE_MS)
    return () => clearInterval(timer)
  }, [])
  return now
}

/** Tells a user that they are outside their working hours. It stops nothing. */
export function HoursNotice(): ReactElement | null {
  const { t } = useTranslator()
  const { shop, user } = useSession()
  const hours = user.department?.work_time
  if (!isOutsideHours(hours, useMinute(), shop.timezone)) return null
  return (
    <div className="hours-notice tone-warn" role="status">
      <Time size={12} />
      {t('staff.hours.notice', { ...hours })}
    </div>
  )
}
