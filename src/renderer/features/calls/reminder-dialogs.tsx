import './calls.css'
import type { ReminderRow } from '@core/calls/reminder-lists'
import {
  REMINDER_OUTCOMES,
  type ReminderKind,
  type ReminderOutcome,
  ReminderStatus,
  STATUS_AFTER,
} from '@shared/calls'
import { sourcesFor } from '@shared/order-sources'
import { Can } from '@shared/permissions'
import type { ReactElement } from 'react'
import { useForm } from 'react-hook-form'
import { call, useRead } from '../../app/api'
import { useMay, useSession } from '../../app/session'
import { useTranslator } from '../../app/translator'
import { type Choice, SelectField } from '../../ui/choice-fields'
import { FormDialog } from '../../ui/FormDialog'
import { TextField } from '../../ui/form'
import { useMemberChoices } from '../staff/members'
import { useTypedTime } from './use-typed-time'

function useDelayHint(): string | undefined {
  const { t } = useTranslator()
  const delay = useRead('shop.settings', {}).data?.telesales_config
  return (
    delay &&
    t('calls.reminders.afterDelay', {
      delay: `${delay.default_time} ${t(`notifications.units.${delay.default_time_type}`)}`,
    })
  )
}

function useAssignees(chosenId: string | null): Choice<string | null>[] {
  const { user } = useSession()
  const mayAssign = useMay(Can.AssignOrders)
  return useMemberChoices('takes_orders', chosenId).filter(
    ({ value }) => mayAssign || [null, user.id, chosenId].includes(value),
  )
}

type Values = Pick<ReminderRow, 'name' | 'phone' | 'note' | 'source' | 'assignee_id'> & { due_at: string }

interface ReminderDialogProps {
  kind: ReminderKind
  /** The one that is edited. */
  row?: ReminderRow
  /** It then gives the name and the phone. */
  subject?: { order_id: string } | { customer_id: string }
  onSaved?(): void
  onClose(): void
}

export function ReminderDialog({ kind, row, subject, onSaved, onClose }: ReminderDialogProps): ReactElement {
  const { t, source, dateTime } = useTranslator()
  const { shop, user } = useSession()
  const shownTime = row ? dateTime(row.due_at) : ''
  const form = useForm<Values>({
    defaultValues: {
      ...{
        name: row?.name ?? '',
        phone: row?.phone ?? '',
        note: row?.note ?? '',
        source: row?.source ?? null,
      },
      ...{ assignee_id: row ? row.assignee_id : user.id, due_at: shownTime },
    },
  })
  const { control } = form
  const readTime = useTypedTime('ahead')
  const delayHint = useDelayHint()
  async function save(values: Values): Promise<unknown> {
    const details = {
      ...values,
      due_at: values.due_at === shownTime ? undefined : readTime(values.due_at, 'due_at'),
    }
    return row
      ? call('reminders.update', { ...details, id: row.id })
      : call('reminders.create', { ...details, ...subject, kind })
  }
  return (
    <FormDialog
      title={t(row ? 'calls.reminders.edit' : `calls.reminders.add.${kind}`)}
      form={form}
      onSave={(values) => save(values).then(onSaved)}
      onClose={onClose}
    >
      {!subject && (
        <div className="call-pair">
          <TextField control={control} name="phone" label={t('logFields.phone')} autoFocus />
          <TextField control={control} name="name" label={t('logFields.name')} />
        </div>
      )}
      <TextField
        control={control}
        name="note"
        label={t('calls.reminders.about')}
        autoFocus={Boolean(subject)}
      />
      <div className="call-pair">
        <TextField
          control={control}
          name="due_at"
          label={t('logFields.due_at')}
          placeholder="14:30"
          hint={!row && delayHint}
        />
        <SelectField
          control={control}
          name="assignee_id"
          label={t('logFields.assignee_id')}
          choices={useAssignees(row?.assignee_id ?? null)}
        />
      </div>
      {kind === 'lead' && (
        <SelectField
          control={control}
          name="source"
          label={t('logFields.source')}
          choices={[null, ...sourcesFor(shop.country_code)].map((value) => ({ value, label: source(value) }))}
        />
      )}
    </FormDialog>
  )
}

export function OutcomeDialog({ row, onClose }: { row: ReminderRow; onClose(): void }): ReactElement {
  const { t } = useTranslator()
  const form = useForm({ defaultValues: { outcome: 'no_answer' as ReminderOutcome, note: '', due_at: '' } })
  const { control } = form
  const readTime = useTypedTime('ahead')
  const delayHint = useDelayHint()
  const goesOn = STATUS_AFTER[form.watch('outcome')] === ReminderStatus.Processing
  return (
    <FormDialog
      title={t('calls.reminders.recordFor', { name: row.name || row.customer_name || row.phone })}
      form={form}
      onSave={async ({ due_at, ...values }) =>
        call('reminders.recordCall', {
          ...values,
          id: row.id,
          due_at: goesOn ? readTime(due_at, 'due_at') : undefined,
        })
      }
      onClose={onClose}
    >
      <SelectField
        control={control}
        name="outcome"
        label={t('calls.fields.type')}
        autoFocus
        choices={REMINDER_OUTCOMES.map((value) => ({ value, label: t(`calls.outcomes.${value}`) }))}
      />
      <TextField control={control} name="note" label={t('common.note')} />
      {goesOn && (
        <TextField
          control={control}
          name="due_at"
          label={t('calls.reminders.againAt')}
          placeholder="14:30"
          hint={delayHint}
        />
      )}
    </FormDialog>
  )
}

export function AssignDialog({
  ids,
  onDone,
  onClose,
}: {
  ids: string[]
  onDone(): void
  onClose(): void
}): ReactElement {
  const { t } = useTranslator()
  const form = useForm<{ assignee_id: string | null }>({
    defaultValues: { assignee_id: useSession().user.id },
  })
  return (
    <FormDialog
      title={t('calls.reminders.assign')}
      form={form}
      onSave={(values) => call('reminders.assign', { ...values, ids }).then(onDone)}
      onClose={onClose}
    >
      <SelectField
        control={form.control}
        name="assignee_id"
        label={t('logFields.assignee_id')}
        choices={useAssignees(null)}
        autoFocus
      />
    </FormDialog>
  )
}
