import { Button, InputGroup } from '@blueprintjs/core'
import type { Progress } from '@shared/rpc'
import { type ReactElement, useEffect, useRef, useState } from 'react'
import { useForm } from 'react-hook-form'
import { call, queryClient } from '../../../app/api'
import { useTranslator } from '../../../app/translator'
import { FormDialog } from '../../../ui/FormDialog'
import { Field, TextField } from '../../../ui/form'
import { Section } from '../../../ui/Page'
import { ProgressLine } from '../../../ui/ProgressLine'
import { showSuccess } from '../../../ui/toasts'

const BLANK = { database_url: '', host: '', port: '7420', secret_key: '' }
type Values = typeof BLANK

function MoveDialog({ onClose }: { onClose(): void }): ReactElement {
  const { t } = useTranslator()
  const form = useForm({ defaultValues: BLANK })
  const { control } = form
  const [progress, setProgress] = useState<Progress>()
  const moving = useRef<AbortController>(undefined)
  useEffect(() => () => moving.current?.abort(), [])

  async function move({ port, secret_key, host, database_url }: Values): Promise<void> {
    moving.current = new AbortController()
    setProgress({ step: 'stations.join.connecting', done: 0 })
    await call(
      'sharing.moveToHub',
      { database_url, host: host.trim(), port: Number(port), secret_key: secret_key || undefined },
      { onProgress: setProgress, signal: moving.current.signal },
    ).finally(() => setProgress(undefined))
    showSuccess(t('stations.hub.moved'))
    await queryClient.invalidateQueries()
  }

  return (
    <FormDialog
      title={t('stations.hub.title')}
      saveText={t('stations.hub.go')}
      form={form}
      onSave={move}
      onClose={onClose}
    >
      <TextField control={control} name="database_url" label={t('stations.hub.database')} autoFocus />
      <div className="station-address">
        <TextField control={control} name="host" label={t('stations.hub.host')} />
        <TextField control={control} name="port" label={t('stations.hub.port')} />
      </div>
      <Field<Values, string> control={control} name="secret_key" label={t('stations.hub.secretKey')}>
        {({ onValueChange, ...binding }) => (
          <InputGroup
            {...binding}
            type="password"
            autoComplete="off"
            onValueChange={(key) => onValueChange(key)}
          />
        )}
      </Field>
      <p className="muted">{t('stations.hub.warning')}</p>
      {progress && <ProgressLine progress={progress} />}
    </FormDialog>
  )
}

export function HubCard(): ReactElement {
  const { t } = useTranslator()
  const [isOpen, setIsOpen] = useState(false)
  return (
    <div className="card">
      <Section title={t('stations.hub.title')}>
        <p className="muted">{t('stations.hub.hint')}</p>
        <Button text={t('stations.hub.open')} onClick={() => setIsOpen(true)} />
      </Section>
      {isOpen && <MoveDialog onClose={() => setIsOpen(false)} />}
    </div>
  )
}
