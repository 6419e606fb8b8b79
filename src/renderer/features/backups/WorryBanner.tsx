import './backups.css'
import { Button } from '@blueprintjs/core'
import { WarningSign } from '@blueprintjs/icons'
import type { ShopWorry } from '@shared/backups'
import { MINUTE_MS } from '@shared/dates'
import { Route } from '@shared/routes'
import { type ReactElement, useState } from 'react'
import { useLocation, useNavigate } from 'react-router'
import { useRead } from '../../app/api'
import { useMay, useToday } from '../../app/session'
import { useTranslator } from '../../app/translator'
import { useBackupsRefreshed } from './refresh'

const GRAVE: readonly ShopWorry[] = ['damaged', 'diskLow', 'failing']
const MENDED_IN_BACKUPS: readonly ShopWorry[] = ['damaged', 'failing', 'overdue']

/** The worst thing that threatens the shop's data, on every page. It can be put off until the next day. */
export function WorryBanner(): ReactElement | null {
  const { t } = useTranslator()
  const navigate = useNavigate()
  const isOnBackups = useLocation().pathname === Route.Backups
  const isAdmin = useMay('admin')
  const today = useToday()
  const [putOff, setPutOff] = useState<Partial<Record<ShopWorry, string>>>({})
  const worry = useRead('backups.worries', {}, { quiet: true }).data?.find((one) => putOff[one] !== today)
  useBackupsRefreshed(MINUTE_MS / 2)
  if (!worry) return null
  return (
    <div className={`notice tone-${GRAVE.includes(worry) ? 'bad' : 'warn'} worry-banner`} role="alert">
      <WarningSign />
      <span className="grow">
        {t(`faults.worries.${worry}`)} {!isAdmin && t('faults.worries.tellOwner')}
      </span>
      {isAdmin && !isOnBackups && MENDED_IN_BACKUPS.includes(worry) && (
        <Button size="small" text={t('faults.worries.see')} onClick={() => navigate(Route.Backups)} />
      )}
      <Button
        size="small"
        variant="minimal"
        text={t('faults.worries.later')}
        onClick={() => setPutOff({ ...putOff, [worry]: today })}
      />
    </div>
  )
}
