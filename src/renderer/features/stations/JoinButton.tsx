import { Button } from '@blueprintjs/core'
import { Link } from '@blueprintjs/icons'
import { type ReactElement, useState } from 'react'
import { queryClient } from '../../app/api'
import { useTranslator } from '../../app/translator'
import { InvitationDialog } from './InvitationDialog'

/** On the first-run screen. */
export function JoinButton(): ReactElement {
  const { t } = useTranslator()
  const [isOpen, setIsOpen] = useState(false)
  return (
    <>
      <Button
        variant="minimal"
        icon={<Link />}
        text={t('stations.join.open')}
        onClick={() => setIsOpen(true)}
      />
      {isOpen && (
        <InvitationDialog
          entry="sharing.join"
          title={t('stations.join.open')}
          hint={t('stations.join.hint')}
          actionText={t('stations.join.go')}
          onDone={() => queryClient.resetQueries()}
          onClose={() => setIsOpen(false)}
        />
      )}
    </>
  )
}
