import { Button, type ButtonProps } from '@blueprintjs/core'
import { type ReactElement, useState } from 'react'
import { useTranslator } from '../../app/translator'
import { showSuccess } from '../../ui/toasts'
import { InvitationDialog } from './InvitationDialog'
import { refreshSharing } from './link'

export function RelinkButton(look: Pick<ButtonProps, 'size' | 'variant'>): ReactElement {
  const { t } = useTranslator()
  const [isOpen, setIsOpen] = useState(false)

  function onDone(): void {
    setIsOpen(false)
    showSuccess(t('stations.join.reconnected'))
    void refreshSharing()
  }

  return (
    <>
      <Button {...look} text={t('stations.join.again')} onClick={() => setIsOpen(true)} />
      {isOpen && (
        <InvitationDialog
          entry="sharing.relink"
          title={t('stations.join.again')}
          hint={t('stations.join.againHint')}
          actionText={t('stations.join.reconnect')}
          onDone={onDone}
          onClose={() => setIsOpen(false)}
        />
      )}
    </>
  )
}
