import { Button } from '@blueprintjs/core'
import { Database } from '@blueprintjs/icons'
import { toFailure } from '@shared/failure'
import { failureText } from '@shared/failure-text'
import { type ReactElement, useState } from 'react'
import { call, queryClient, useRead } from '../../app/api'
import { useTranslator } from '../../app/translator'
import { Confirm } from '../../ui/Confirm'
import { showFailure } from '../../ui/toasts'
import { BackupTable } from './BackupTable'
import { SupportBundleButton } from './SupportBundleButton'
import { useRestore } from './use-restore'

/** A newer file needs a newer Sampan, and a full disk needs room: a restore is the answer to neither. */
const NEEDS_RESTORING = ['errors.damagedDatabase', 'errors.foreignDatabase', 'faults.damaged']

/** Shown in place of a shop that cannot be opened. Nothing on it deletes anything. */
export function RecoveryScreen({ error }: { error: unknown }): ReactElement {
  const translator = useTranslator()
  const { t } = translator
  const failure = toFailure(error)
  const isDamaged = NEEDS_RESTORING.includes(String(failure.message_code))
  const { data: offer } = useRead('recovery.backups', {}, { enabled: isDamaged })
  const restorer = useRestore({ replacesShop: true })
  const [isAsking, setIsAsking] = useState(false)
  return (
    <main className="recovery">
      <div>
        <h1>
          <Database size={24} />
          {t(isDamaged ? 'faults.recovery.title' : 'common.cannotOpenShop')}
        </h1>
        {isDamaged && <p>{t('faults.recovery.hint')}</p>}
        {failure.message_code !== 'faults.damaged' && (
          <p className="muted">{failureText(failure, translator)}</p>
        )}
        {offer && (
          <div className="card">
            {offer.backups.length > 0 ? (
              <BackupTable backups={offer.backups} onRestore={restorer.ask} />
            ) : (
              t('faults.recovery.none')
            )}
          </div>
        )}
        <div className="row">
          {isDamaged && <Button text={t('backups.restore.fromFile')} onClick={restorer.chooseFile} />}
          <Button text={t('common.retry')} onClick={() => queryClient.resetQueries()} />
          <SupportBundleButton />
          {offer?.may_open_anyway && (
            <Button text={t('faults.recovery.openAnyway')} onClick={() => setIsAsking(true)} />
          )}
        </div>
      </div>
      {restorer.dialog}
      {isAsking && (
        <Confirm
          question={t('faults.recovery.anywayQuestion')}
          action={t('faults.recovery.openAnyway')}
          onConfirm={() => call('recovery.openAnyway', {}).catch(showFailure)}
          onClose={() => setIsAsking(false)}
        />
      )}
    </main>
  )
}
