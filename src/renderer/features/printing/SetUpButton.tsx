import { Button } from '@blueprintjs/core'
import { Can } from '@shared/permissions'
import { Route } from '@shared/routes'
import type { ReactElement } from 'react'
import { useLocation, useNavigate } from 'react-router'
import { useMay } from '../../app/session'
import { useTranslator } from '../../app/translator'

/** The way to the printing settings, for those who may change them and are not there already. */
export function SetUpButton({ size }: { size?: 'small' }): ReactElement | null {
  const { t } = useTranslator()
  const navigate = useNavigate()
  const { pathname } = useLocation()
  if (!useMay(Can.ManagePrinting) || pathname === Route.Printing) return null
  return <Button size={size} text={t('printing.setUp')} onClick={() => navigate(Route.Printing)} />
}
