import type { WorkShift } from '@core/staff/shifts'
import { weekdayNames } from '@shared/weekdays'
import { type ReactElement, useState } from 'react'
import { useForm } from 'react-hook-form'
import { call, useRead } from '../../app/api'
import { useTranslator } from '../../app/translator'
import { Confirm } from '../../ui/Confirm'
import { CheckListField, type Choice } from '../../ui/choice-fields'
import { EditableList } from '../../ui/EditableList'
import { FormDialog } from '../../ui/FormDialog'
import { TextField } from '../../ui/form'
import { showFailure } from '../../ui/toasts'
import { ExportListButton } from '../exporting/ExportButton'
import { memberNames, useMembers } from './members'

const EVERY_DAY = [1, 2, 3, 4, 5, 6, 0]

function useWeekdays(): Choice<number>[] {
  return weekdayNames(useTranslator().language)
}

function ShiftDialog({ shift, onClose }: { shift: WorkShift | undefined; onClose(): void }): ReactElement {
  const { t } = useTranslator()
  const {
    id,
    name = '',
    starts_at = '08:00',
    ends_at = '17:00',
    weekdays = EVERY_DAY,
    user_ids = [],
  } = shift ?? {}
  const form = useForm({ defaultValues: { name, starts_at, ends_at, weekdays, user_ids } })
  const { control } = form
  const people = (useMembers() ?? []).filter((member) => member.is_active)
  return (
    <FormDialog
      title={t(id ? 'staff.shifts.edit' : 'staff.shifts.add')}
      form={form}
      onClose={onClose}
      onSave={(values) => call('staff.saveShift', { id, ...values })}
    >
      <TextField control={control} name="name" label={t('staff.shifts.name')} autoFocus />
      <div className="card-columns">
        <TextField control={control} name="starts_at" label={t('staff.shifts.starts')} />
        <TextField control={control} name="ends_at" label={t('staff.shifts.ends')} />
      </div>
      <CheckListField
        control={control}
        name="weekdays"
        label={t('staff.shifts.days')}
        choices={useWeekdays()}
      />
      <CheckListField
        control={control}
        name="user_ids"
        label={t('staff.title')}
        choices={people.map((person) => ({ value: person.id, label: person.name }))}
      />
    </FormDialog>
  )
}

export function Shifts(): ReactElement {
  const { t } = useTranslator()
  const { data: shifts } = useRead('staff.listShifts', {})
  const [removing, setRemoving] = useState<WorkShift>()
  const members = useMembers()
  const weekdays = useWeekdays()

  function describe(shift: WorkShift): string {
    const days = weekdays.filter((day) => shift.weekdays.includes(day.value)).map((day) => day.label)
    return [
      `${shift.starts_at}–${shift.ends_at}`,
      ...(days.length < weekdays.length ? [days.join(', ')] : []),
    ].join(' · ')
  }

  return (
    <EditableList
      title={t('staff.shifts.title')}
      action={
        <ExportListButton isCompact list="staff.listShifts" input={{}} title={t('staff.shifts.title')} />
      }
      hint={t('staff.shifts.hint')}
      addText={t('staff.shifts.add')}
      items={shifts}
      keyOf={(shift) => shift.id}
      dialog={(shift, onClose) => <ShiftDialog shift={shift} onClose={onClose} />}
      onRemove={(shift) => setRemoving(shift)}
      cells={(shift) => (
        <>
          <td>
            {shift.name}
            <div className="muted">{describe(shift)}</div>
          </td>
          <td>{memberNames(members, shift.user_ids)}</td>
        </>
      )}
    >
      {removing && (
        <Confirm
          question={t('staff.shifts.removeQuestion', { name: removing.name })}
          action={t('common.remove')}
          onConfirm={() => call('staff.removeShift', { id: removing.id }).catch(showFailure)}
          onClose={() => setRemoving(undefined)}
        />
      )}
    </EditableList>
  )
}
