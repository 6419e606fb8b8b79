import { Button } from '@blueprintjs/core'
import { History } from '@blueprintjs/icons'
import { type ReactElement, useEffect, useEffectEvent, useState } from 'react'
import { useNavigate } from 'react-router'
import { useRead } from '../../../app/api'
import { useTranslator } from '../../../app/translator'
import { Badge } from '../../../ui/labels'
import { showWarning } from '../../../ui/toasts'
import { useAction } from '../../../ui/use-action'
import { KeyButton } from '../../packing/KeyButton'
import { SHIFTS_ROUTE } from '../routes'
import { CloseShiftDialog, MoveCashDialog, OpenShiftDialog } from './dialogs'

/** `onDone` is called when a dialog has closed, and the focus is free again. */
export function ShiftBar({ onDone }: { onDone(): void }): ReactElement {
  const { t } = useTranslator()
  const navigate = useNavigate()
  const shift = useRead('counter.shift', {}).data
  const noSale = useAction('counter.noSale')
  const [dialog, setDialog] = useState<'open' | 'move' | 'close'>()
  const close = (): void => setDialog(undefined)
  const done = useEffectEvent(onDone)

  useEffect(() => {
    if (!dialog) done()
  }, [dialog])

  async function openDrawer(): Promise<void> {
    const logged = await noSale.run({})
    if (logged && !logged.opens_drawer) showWarning(t('counter.noDrawer'))
  }

  return (
    <div className="row till-shift">
      {shift && <span className="muted">{t('counter.shift.since', { at: shift.opened_at })}</span>}
      {shift === null && <Badge tone="warn">{t('counter.shift.none')}</Badge>}
      <KeyButton shortcut="F10" text={t('counter.keys.noSale')} onPress={openDrawer} />
      <KeyButton
        shortcut="F11"
        text={t('counter.shift.move')}
        disabled={!shift}
        onPress={() => setDialog('move')}
      />
      <KeyButton
        shortcut="F12"
        text={t(shift ? 'counter.shift.close' : 'counter.shift.open')}
        disabled={shift === undefined}
        onPress={() => setDialog(shift ? 'close' : 'open')}
      />
      <Button icon={<History />} text={t('counter.shift.history')} onClick={() => navigate(SHIFTS_ROUTE)} />
      {dialog === 'open' && <OpenShiftDialog onClose={close} />}
      {dialog === 'move' && <MoveCashDialog onClose={close} />}
      {dialog === 'close' && shift && <CloseShiftDialog shift={shift} onClose={close} />}
    </div>
  )
}
