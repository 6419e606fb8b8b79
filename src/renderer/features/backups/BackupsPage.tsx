import { Button } from '@blueprintjs/core'
import { Error as ErrorIcon, History, TickCircle, WarningSign } from '@blueprintjs/icons'
import { failureText } from '@shared/failure-text'
import { slug } from '@shared/text'
import type { ReactElement } from 'react'
import { call, type ResultOf, useRead } from '../../app/api'
import { useSession, useToday } from '../../app/session'
import { useTranslator } from '../../app/translator'
import { Page, Section } from '../../ui/Page'
import { ProgressLine } from '../../ui/ProgressLine'
import { showFailure, showSuccess } from '../../ui/toasts'
import { useAction } from '../../ui/use-action'
import { ExportListButton } from '../exporting/ExportButton'
import { useExport } from '../exporting/use-export'
import { BackupTable } from './BackupTable'
import { KeyProtectionNotice } from './KeyProtectionNotice'
import { PlanCard } from './PlanCard'
import { refreshBackups, useBackupsRefreshed } from './refresh'
import { SupportBundleButton } from './SupportBundleButton'
import { useRestore } from './use-restore'

const REFRESH_MS = 10_000

function Standing({ status }: { status: ResultOf<'backups.status'> }): ReactElement {
  const translator = useTranslator()
  const { t, dateTime } = translator
  const { last, failed, restored, has_unsaved_work } = status
  const isOverdue = useRead('backups.worries', {}, { quiet: true }).data?.includes('overdue')
  const isWell = last && !isOverdue
  return (
    <>
      {failed && (
        <p className="notice tone-bad" role="alert">
          <ErrorIcon />
          {t('backups.state.failed', { time: dateTime(failed.at) })} {failureText(failed.failure, translator)}
        </p>
      )}
      <p className={`notice tone-${isWell ? 'good' : 'warn'}`}>
        {isWell ? <TickCircle /> : <WarningSign />}
        {last ? t('backups.state.last', { time: dateTime(last.at) }) : t('backups.state.none')}{' '}
        {!has_unsaved_work && t('backups.state.current')}
      </p>
      {restored && restored.at > (last?.at ?? 0) && (
        <p className="notice tone-accent">
          <History />
          {t('backups.restore.done', { time: dateTime(restored.at), made: dateTime(restored.made_at) })}{' '}
          {restored.set_aside && t('backups.restore.setAside', { folder: restored.set_aside })}
        </p>
      )}
    </>
  )
}

function OtherCards({ fileName }: { fileName: string }): ReactElement {
  const { t } = useTranslator()
  const whole = useExport('exports.shop')
  return (
    <div className="backup-others">
      <div className="card">
        <Section title={t('backups.whole.title')}>
          <p className="muted">{t('backups.whole.hint')}</p>
          <Button
            text={t('backups.whole.action')}
            onClick={() => whole.save(fileName, ['zip'], (file) => ({ file }))}
          />
          {whole.dialog}
        </Section>
      </div>
      <div className="card">
        <Section title={t('faults.support.title')}>
          <p className="muted">{t('faults.support.hint')}</p>
          <SupportBundleButton />
        </Section>
      </div>
      <div className="card">
        <Section title={t('secrets.title')}>
          <p className="muted">{t('secrets.notInBackups')}</p>
          <KeyProtectionNotice alsoWhenSafe />
        </Section>
      </div>
    </div>
  )
}

export default function BackupsPage(): ReactElement {
  const { t } = useTranslator()
  const fileName = `${slug(useSession().shop.name) || 'shop'}-${useToday()}`
  const { data: status } = useRead('backups.status', {})
  const { data: stored } = useRead('backups.list', {})
  const toFolder = useAction('backups.run')
  const toFile = useAction('backups.save')
  const restorer = useRestore({ replacesShop: true })
  const running = [toFolder, toFile].find(({ isRunning }) => isRunning)
  useBackupsRefreshed(REFRESH_MS)

  async function report(outcome: Promise<unknown>): Promise<void> {
    if (await outcome) showSuccess(t('backups.made'))
    await refreshBackups()
  }
  async function saveAs(): Promise<void> {
    const kinds = [{ name: t('backups.kind'), extensions: ['sampan'] }]
    const file = await call('files.chooseTarget', { name: `${fileName}.sampan`, kinds }).catch(showFailure)
    if (file) await report(toFile.run({ file }))
  }
  // A screen may name only files that the main process has offered it.
  const restoreListed = (file: string): Promise<void> =>
    call('recovery.backups', {}).then(() => restorer.ask(file), showFailure)
  const backUpNow = (): Promise<void> => report(toFolder.run({}))

  const actions = (
    <>
      <Button text={t('backups.restore.fromFile')} disabled={!!running} onClick={restorer.chooseFile} />
      <Button text={t('backups.saveAs')} disabled={!!running} onClick={saveAs} />
      <Button intent="primary" text={t('backups.now')} disabled={!!running} onClick={backUpNow} />
    </>
  )
  return (
    <Page title={t('backups.title')} actions={actions} scrolls>
      {status && (
        <div className="backups">
          {running ? (
            <ProgressLine progress={running.progress} onCancel={running.cancel} />
          ) : (
            <Standing status={status} />
          )}
          <PlanCard plan={status} isSameDisk={stored?.is_same_disk ?? false} onFolderChosen={backUpNow} />
          <div className="card">
            <Section
              title={t('backups.list.title')}
              action={
                <ExportListButton isCompact list="backups.list" input={{}} title={t('backups.title')} />
              }
            >
              {stored?.backups.length === 0 && <p className="muted">{t('backups.list.empty')}</p>}
              {!!stored?.backups.length && <BackupTable backups={stored.backups} onRestore={restoreListed} />}
            </Section>
          </div>
          <OtherCards fileName={fileName} />
        </div>
      )}
      {restorer.dialog}
    </Page>
  )
}
