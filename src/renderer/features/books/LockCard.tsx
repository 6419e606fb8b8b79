import { Button } from '@blueprintjs/core'
import { Lock, Unlock } from '@blueprintjs/icons'
import { addDays, type DayRange } from '@shared/dates'
import { Can } from '@shared/permissions'
import { type ReactElement, useState } from 'react'
import { useForm } from 'react-hook-form'
import { call, useRead } from '../../app/api'
import { formatDay } from '../../app/days'
import { useMay, useToday } from '../../app/session'
import { useTranslator } from '../../app/translator'
import { FormDialog } from '../../ui/FormDialog'
import { TextField } from '../../ui/form'
import { Badge, UserName } from '../../ui/labels'
import { Section } from '../../ui/Page'

const CHANGES_SHOWN = 4

interface LockDialogProps {
  title: string
  label: string
  onSave(note: string): Promise<unknown>
  onClose(): void
}

function LockDialog({ title, label, onSave, onClose }: LockDialogProps): ReactElement {
  const { t } = useTranslator()
  const form = useForm({ defaultValues: { note: '' } })
  return (
    <FormDialog
      title={title}
      saveText={title}
      form={form}
      onClose={onClose}
      onSave={({ note }) => onSave(note)}
    >
      <p className="muted">{t('books.lock.hint')}</p>
      <TextField control={form.control} name="note" label={label} autoFocus />
    </FormDialog>
  )
}

export function LockCard({ days: { from, to } }: { days: Required<DayRange> }): ReactElement | null {
  const { t, dateTime } = useTranslator()
  const { data: status } = useRead('periods.status', {})
  const [isAsking, setIsAsking] = useState(false)
  const mayClose = useMay(Can.ManageCashFlow)
  const mayReopen = useMay('admin')
  const isOver = to < useToday()
  if (!status) return null
  const through = status.closed_through
  const isClosed = through !== null && to <= through
  const title = isClosed
    ? t('books.lock.reopen', { day: formatDay(from) })
    : t('books.lock.close', { day: formatDay(to) })
  const action = (isClosed ? mayReopen : mayClose && isOver) && (
    <Button
      size="small"
      icon={isClosed ? <Unlock /> : <Lock />}
      text={title}
      onClick={() => setIsAsking(true)}
    />
  )
  return (
    <div className="card">
      <Section title={t('books.lock.title')} action={action}>
        <p className="row">
          <Badge tone={isClosed ? 'good' : 'plain'}>
            {t(isClosed ? 'books.lock.closed' : 'books.lock.open')}
          </Badge>
          {through ? t('books.lock.through', { day: formatDay(through) }) : t('books.lock.none')}
        </p>
        <p className="muted">{t('books.lock.hint')}</p>
        {status.history.slice(0, CHANGES_SHOWN).map(({ id, at, user_name, closed_through, note }) => (
          <div key={id} className="row muted">
            <span className="digits">{dateTime(at)}</span>
            <UserName name={user_name} />
            <span className="ellipsis" title={note}>
              {[
                closed_through
                  ? t('books.lock.closedBy', { day: formatDay(closed_through) })
                  : t('books.lock.allOpened'),
                note,
              ]
                .filter(Boolean)
                .join(' · ')}
            </span>
          </div>
        ))}
      </Section>
      {isAsking && (
        <LockDialog
          title={title}
          label={t(isClosed ? 'books.lock.reason' : 'books.lock.note')}
          onClose={() => setIsAsking(false)}
          onSave={(note) =>
            isClosed
              ? call('periods.reopen', { through: addDays(from, -1), note })
              : call('periods.close', { through: to, note })
          }
        />
      )}
    </div>
  )
}
