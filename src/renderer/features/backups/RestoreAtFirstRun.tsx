import { Button } from '@blueprintjs/core'
import { History } from '@blueprintjs/icons'
import type { ReactElement } from 'react'
import { useTranslator } from '../../app/translator'
import { useRestore } from './use-restore'

export function RestoreAtFirstRun(): ReactElement {
  const { t } = useTranslator()
  const restorer = useRestore({ replacesShop: false })
  return (
    <>
      <Button
        variant="minimal"
        icon={<History />}
        text={t('backups.restore.firstRun')}
        onClick={restorer.chooseFile}
      />
      {restorer.dialog}
    </>
  )
}
