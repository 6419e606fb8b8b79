import { Checkbox } from '@blueprintjs/core'
import type { WorkTime } from '@shared/departments'
import type { ReactElement } from 'react'
import { type Control, type FieldValues, type Path, useController } from 'react-hook-form'
import { useTranslator } from '../../app/translator'
import { TextField } from '../../ui/form'

const USUAL_HOURS: WorkTime = { start: '08:00', end: '17:00' }

interface HoursFieldsProps<Values extends FieldValues> {
  control: Control<Values>
  /** Of a field that holds a `WorkTime`, or null. */
  name: Path<Values>
  label: string
}

export function HoursFields<Values extends FieldValues>({
  control,
  name,
  label,
}: HoursFieldsProps<Values>): ReactElement {
  const { t } = useTranslator()
  const { field } = useController({ control, name })
  return (
    <>
      <Checkbox
        label={label}
        checked={field.value !== null}
        onChange={(event) => field.onChange(event.target.checked ? { ...USUAL_HOURS } : null)}
      />
      {field.value && (
        <div className="staff-hours">
          <TextField
            control={control}
            name={`${name}.start` as Path<Values>}
            label={t('staff.shifts.starts')}
          />
          <TextField control={control} name={`${name}.end` as Path<Values>} label={t('staff.shifts.ends')} />
        </div>
      )}
    </>
  )
}
