import './calls.css'
import type { Line } from '@core/calls/lines'
import type { ReactElement } from 'react'
import { useForm } from 'react-hook-form'
import { call } from '../../app/api'
import { useTranslator } from '../../app/translator'
import { CheckField } from '../../ui/choice-fields'
import { FormDialog } from '../../ui/FormDialog'
import { TextField } from '../../ui/form'
import { problemHint } from '../rewards/problem-hint'
import type { Member } from '../staff/members'

interface LineDialogProps {
  line: Line | undefined
  members: readonly Member[]
  onClose(): void
}

export function LineDialog({ line, members, onClose }: LineDialogProps): ReactElement {
  const { t } = useTranslator()
  const staff = members.flatMap(({ id: user_id, name, is_active }) => {
    const own = line?.users.find((user) => user.user_id === user_id)
    return own || is_active
      ? { user_id, name, is_on: Boolean(own), extension: '', can_see_logs: false, ...own }
      : []
  })
  const form = useForm({
    defaultValues: {
      name: line?.name ?? '',
      hotline: line?.hotline ?? '',
      sip_type: line?.sip_type ?? '',
      staff,
    },
  })
  const { control } = form
  const typed = form.watch('staff')
  const rows = typed.map(({ user_id, name, is_on, extension }, place) => {
    const isTaken =
      extension.trim() &&
      typed.slice(0, place).some((other) => other.is_on && other.extension.trim() === extension.trim())
    return (
      <tr key={user_id}>
        <td>
          <CheckField control={control} name={`staff.${place}.is_on`} label={name} />
        </td>
        <td>
          {is_on && (
            <TextField
              control={control}
              name={`staff.${place}.extension`}
              label={t('logFields.extension')}
              placeholder={t('logFields.extension')}
              hideLabel
              hint={isTaken && problemHint({ message_code: 'calls.errors.extensionInUse' })}
            />
          )}
        </td>
        <td>
          {is_on && (
            <CheckField
              control={control}
              name={`staff.${place}.can_see_logs`}
              label={t('logFields.can_see_logs')}
            />
          )}
        </td>
      </tr>
    )
  })
  return (
    <FormDialog
      isWide
      title={t('calls.lines.one')}
      form={form}
      onSave={({ staff: all, ...fields }) => {
        const users = all.filter(({ is_on }) => is_on).map(({ name: _name, is_on: _isOn, ...user }) => user)
        return call('phoneLines.save', { ...fields, id: line?.id, users })
      }}
      onClose={onClose}
    >
      <div className="call-pair">
        <TextField control={control} name="name" label={t('logFields.name')} autoFocus />
        <TextField control={control} name="hotline" label={t('logFields.hotline')} />
      </div>
      <TextField
        control={control}
        name="sip_type"
        label={t('logFields.sip_type')}
        hint={t('calls.lines.systemHint')}
      />
      <div className="line-staff">
        <table className="lines" aria-label={t('logFields.staff_users')}>
          <tbody>{rows}</tbody>
        </table>
      </div>
    </FormDialog>
  )
}
