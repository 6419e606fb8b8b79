import { Button } from '@blueprintjs/core'
import { Route } from '@shared/routes'
import type { ReactElement } from 'react'
import { useLocation, useNavigate } from 'react-router'
import { useTranslator } from '../../app/translator'
import { KeyHint } from './KeyHint'

export const QUEUE_KEY = 'Ctrl+J'

/** The way to the queue, where a batch can go on from any label. */
export function QueueButton(): ReactElement | null {
  const { t } = useTranslator()
  const navigate = useNavigate()
  if (useLocation().pathname === Route.PrintQueue) return null
  return (
    <Button
      size="small"
      text={t('printing.queue.open')}
      endIcon={<KeyHint keys={QUEUE_KEY} />}
      aria-keyshortcuts="Control+J"
      onClick={() => navigate(Route.PrintQueue)}
    />
  )
}
