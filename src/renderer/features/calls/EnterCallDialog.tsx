import './calls.css'
import { FileInput, FormGroup } from '@blueprintjs/core'
import { CALL_DIRECTIONS, CALL_TYPES, type CallDirection, type CallType, parseDuration } from '@shared/calls'
import { fieldRefusal } from '@shared/failure'
import { type ReactElement, useState } from 'react'
import { useForm } from 'react-hook-form'
import { call, useRead } from '../../app/api'
import { useTranslator } from '../../app/translator'
import { SelectField } from '../../ui/choice-fields'
import { FormDialog } from '../../ui/FormDialog'
import { TextField } from '../../ui/form'
import { showFailure } from '../../ui/toasts'
import { RECORDING_FILES, readRecording } from './Recording'
import { useTypedTime } from './use-typed-time'

interface Values {
  direction: CallDirection
  type: CallType
  line_id: string | null
  phone: string
  created_time: string
  duration: string
  note: string
}

interface EnterCallProps {
  /** It then gives the phone. */
  orderId?: string
  onClose(): void
}

function CallForm({
  orderId,
  lines,
  onClose,
}: EnterCallProps & { lines: { id: string; name: string }[] }): ReactElement {
  const { t } = useTranslator()
  const blank = { phone: '', created_time: '', duration: '', note: '' }
  const form = useForm<Values>({
    defaultValues: { ...blank, direction: 'outbound', type: 'answered', line_id: lines[0]?.id ?? null },
  })
  const { control } = form
  const [file, setFile] = useState<File>()
  const readTime = useTypedTime('behind')

  async function save(values: Values): Promise<void> {
    const duration = parseDuration(values.duration)
    if (duration === null)
      throw fieldRefusal('duration', 'calls.importing.unread.duration', { value: values.duration })
    const created_time = readTime(values.created_time, 'created_time')
    const recording = file && (await readRecording(file))
    const { id } = await call('calls.enter', { ...values, duration, created_time, order_id: orderId })
    // The call is logged by now. Without a connection its recording can be attached later.
    if (recording) await call('calls.attachRecording', { id, recording }).catch(showFailure)
  }

  return (
    <FormDialog title={t('calls.log.enter')} form={form} onSave={save} onClose={onClose}>
      {!orderId && <TextField control={control} name="phone" label={t('logFields.phone')} autoFocus />}
      <div className="call-pair">
        <SelectField
          control={control}
          name="direction"
          label={t('calls.fields.direction')}
          autoFocus={Boolean(orderId)}
          choices={CALL_DIRECTIONS.map((value) => ({ value, label: t(`calls.directions.${value}`) }))}
        />
        <SelectField
          control={control}
          name="type"
          label={t('calls.fields.type')}
          choices={CALL_TYPES.map((value) => ({ value, label: t(`calls.types.${value}`) }))}
        />
        <TextField
          control={control}
          name="created_time"
          label={t('calls.fields.created_time')}
          placeholder="14:30"
          hint={t('calls.log.now')}
        />
        <TextField
          control={control}
          name="duration"
          label={t('calls.fields.duration')}
          placeholder="2:05"
          hint={t('calls.log.durationHint')}
        />
      </div>
      {lines.length > 0 && (
        <SelectField
          control={control}
          name="line_id"
          label={t('calls.fields.line')}
          choices={[
            ...lines.map(({ id, name }) => ({ value: id, label: name })),
            { value: null, label: t('calls.log.noLine') },
          ]}
        />
      )}
      <TextField control={control} name="note" label={t('common.note')} />
      <FormGroup label={t('calls.fields.record_file')}>
        <FileInput
          fill
          text={file?.name ?? RECORDING_FILES.replaceAll(',', ' ')}
          hasSelection={Boolean(file)}
          buttonText={t('calls.log.chooseFile')}
          inputProps={{ accept: RECORDING_FILES, 'aria-label': t('calls.fields.record_file') }}
          onInputChange={({ currentTarget }) => setFile(currentTarget.files?.[0])}
        />
      </FormGroup>
    </FormDialog>
  )
}

export function EnterCallDialog(props: EnterCallProps): ReactElement | undefined {
  const { data: lines } = useRead('phoneLines.list', {})
  return lines && <CallForm {...props} lines={lines.filter(({ is_removed }) => !is_removed)} />
}
