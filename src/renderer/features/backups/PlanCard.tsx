import { Button, FormGroup, HTMLSelect, InputGroup } from '@blueprintjs/core'
import { WarningSign } from '@blueprintjs/icons'
import { BACKUP_INTERVALS, KEPT_DAYS, KEPT_NEWEST } from '@shared/backups'
import type { ReactElement } from 'react'
import { call, type InputOf, type ResultOf } from '../../app/api'
import { useTranslator } from '../../app/translator'
import { Section } from '../../ui/Page'
import { showFailure } from '../../ui/toasts'
import { refreshBackups } from './refresh'

interface PlanCardProps {
  plan: ResultOf<'backups.status'>
  isSameDisk: boolean
  /** A folder that was just chosen is empty, and its first backup proves that it works. */
  onFolderChosen(): void
}

async function change(input: InputOf<'backups.configure'>): Promise<boolean> {
  const saved = await call('backups.configure', input).catch(showFailure)
  await refreshBackups()
  return Boolean(saved)
}

export function PlanCard({ plan, isSameDisk, onFolderChosen }: PlanCardProps): ReactElement {
  const { t } = useTranslator()
  async function chooseFolder(): Promise<void> {
    const file = await call('files.chooseFolder', {}).catch(showFailure)
    if (file && (await change({ file }))) onFolderChosen()
  }
  return (
    <div className="card">
      <Section title={t('backups.plan.title')}>
        <p className="muted">{t('backups.plan.hint', { newest: KEPT_NEWEST })}</p>
        <div className="backup-plan">
          <FormGroup label={t('backups.plan.folder')} labelFor="backup-folder">
            <div className="row">
              <InputGroup id="backup-folder" fill readOnly value={plan.folder} title={plan.folder} />
              <Button text={t('backups.plan.choose')} onClick={chooseFolder} />
            </div>
          </FormGroup>
          <FormGroup label={t('backups.plan.every')} labelFor="backup-every">
            <HTMLSelect
              id="backup-every"
              value={plan.every_hours}
              options={BACKUP_INTERVALS.map((count) => ({
                value: count,
                label: count
                  ? t(count === 1 ? 'backups.plan.hourly' : 'backups.plan.hours', { hours: count })
                  : t('backups.plan.off'),
              }))}
              onChange={({ target }) => change({ every_hours: BACKUP_INTERVALS[target.selectedIndex] })}
            />
          </FormGroup>
          <FormGroup label={t('backups.plan.keep')} labelFor="backup-keep">
            <HTMLSelect
              id="backup-keep"
              value={plan.keep_days}
              options={KEPT_DAYS.map((days) => ({ value: days, label: t('backups.plan.days', { days }) }))}
              onChange={({ target }) => change({ keep_days: KEPT_DAYS[target.selectedIndex] })}
            />
          </FormGroup>
        </div>
        {isSameDisk && (
          <p className="notice tone-warn">
            <WarningSign />
            {t('backups.plan.sameDisk')}
          </p>
        )}
      </Section>
    </div>
  )
}
