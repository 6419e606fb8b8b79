import './google.css'
import { Button, Switch } from '@blueprintjs/core'
import type { Connection } from '@core/connections/store'
import { failureText } from '@shared/failure-text'
import { DRIVE_BACKUPS_KEPT } from '@shared/google'
import type { ReactElement } from 'react'
import { useRead } from '../../app/api'
import { useSession } from '../../app/session'
import { useTranslator } from '../../app/translator'
import { ProgressLine } from '../../ui/ProgressLine'
import { showSuccess } from '../../ui/toasts'
import { useAction } from '../../ui/use-action'

function DriveBackups({ connection: { id } }: { connection: Connection }): ReactElement {
  const translator = useTranslator()
  const { t } = translator
  const { data: plan, refetch } = useRead('google.backupPlan', {})
  const choose = useAction('google.planBackups')
  const backUp = useAction('google.backUpNow')

  async function backUpNow(): Promise<void> {
    if (await backUp.run({ connection_id: id })) showSuccess(t('google.backedUp'))
    await refetch()
  }

  return (
    <>
      <div className="row">
        <Switch
          className="grow google-switch"
          label={t('google.daily', { kept: DRIVE_BACKUPS_KEPT })}
          checked={plan?.connection_id === id}
          onChange={({ target }) =>
            choose.run({ connection_id: target.checked ? id : null }).then(() => refetch())
          }
        />
        {plan?.last && <span className="muted">{t('google.lastBackup', { at: plan.last.at })}</span>}
        <Button text={t('google.backUpNow')} disabled={backUp.isRunning} onClick={backUpNow} />
      </div>
      {backUp.isRunning && <ProgressLine progress={backUp.progress} onCancel={backUp.cancel} />}
      {plan?.failed && !backUp.isRunning && (
        <div className="notice tone-bad">
          {t('google.backupFailed', {
            at: plan.failed.at,
            reason: failureText(plan.failed.failure, translator),
          })}
        </div>
      )}
    </>
  )
}

export function GoogleCard({ connection }: { connection: Connection }): ReactElement {
  const { t } = useTranslator()
  const { user } = useSession()
  const authorise = useAction('google.authorise')
  const hasWorked = connection.synced_at !== null

  async function signIn(): Promise<void> {
    const granted = await authorise.run({ connection_id: connection.id })
    if (granted) showSuccess([t('google.connected'), granted.account].filter(Boolean).join(' · '))
  }

  return (
    <>
      <div className="row">
        <span className="muted grow">{t(authorise.isRunning ? 'google.waiting' : 'google.scope')}</span>
        {authorise.isRunning ? (
          <Button text={t('common.cancel')} onClick={authorise.cancel} />
        ) : (
          <Button
            intent={hasWorked && !connection.problem ? 'none' : 'primary'}
            text={t(hasWorked ? 'google.authoriseAgain' : 'google.authorise')}
            onClick={signIn}
          />
        )}
      </div>
      {hasWorked && user.is_admin && <DriveBackups connection={connection} />}
    </>
  )
}
