import '../orders/orders.css'
import { Button } from '@blueprintjs/core'
import type { EvaluationRow } from '@core/evaluations/list'
import { type ReactElement, useState } from 'react'
import { useForm } from 'react-hook-form'
import { call, useRead } from '../../app/api'
import { useTranslator } from '../../app/translator'
import { FormError, NoteField, showInForm } from '../../ui/form'
import { SidePanel } from '../../ui/SidePanel'
import { showFailure, showSuccess } from '../../ui/toasts'
import { useAction } from '../../ui/use-action'
import { orderLinkOf } from '../calls/parts'
import { ReminderDialog } from '../calls/reminder-dialogs'
import { Figures } from '../returns/parts'
import { EvaluationDialog } from './EvaluationDialog'
import { Stars } from './Stars'

function Reply({ row: { id, reply, replier_name, replied_at } }: { row: EvaluationRow }): ReactElement {
  const { t, dateTime } = useTranslator()
  const form = useForm({ values: { reply } })
  const { isDirty, isSubmitting, errors } = form.formState
  const save = form.handleSubmit((values) =>
    call('evaluations.reply', { ...values, id }).catch((error) => showInForm(form, error)),
  )
  const copy = (): unknown =>
    navigator.clipboard
      .writeText(form.getValues('reply'))
      .then(() => showSuccess(t('evaluations.copied')), showFailure)
  return (
    <form onSubmit={save}>
      <NoteField
        control={form.control}
        name="reply"
        label={t('evaluations.fields.reply')}
        hint={t('evaluations.replyHint')}
      />
      <FormError message={errors.root?.message} />
      <div className="row">
        <span className="muted grow">{replied_at && [replier_name, dateTime(replied_at)].join(' · ')}</span>
        <Button text={t('evaluations.copy')} disabled={!form.watch('reply')} onClick={copy} />
        <Button
          type="submit"
          intent="primary"
          text={t('evaluations.saveReply')}
          disabled={!isDirty || isSubmitting}
        />
      </div>
    </form>
  )
}

export function EvaluationPanel({ id, onClose }: { id: string; onClose(): void }): ReactElement | null {
  const { t, day, source } = useTranslator()
  const { data: row } = useRead('evaluations.detail', { id })
  const removing = useAction('evaluations.setRemoved')
  const [dialog, setDialog] = useState<'edit' | 'reminder'>()
  if (!row) return null

  const close = (): void => setDialog(undefined)
  const heading = (
    <>
      <h2 className="panel-title ellipsis">{row.buyer_name || t('common.noName')}</h2>
      <Stars rating={row.rating} />
    </>
  )
  const footer = (
    <>
      <Button variant="minimal" text={t('common.edit')} onClick={() => setDialog('edit')} />
      <Button
        variant="minimal"
        intent={row.is_removed ? 'primary' : 'danger'}
        text={t(row.is_removed ? 'evaluations.restore' : 'common.delete')}
        onClick={() => removing.run({ id, is_removed: !row.is_removed })}
      />
      <span className="grow" />
      {row.order_id && (
        <Button text={t('calls.reminders.add.reminder')} onClick={() => setDialog('reminder')} />
      )}
    </>
  )
  const facts = [
    { label: t('evaluations.fields.rated_at'), value: day(row.business_date) },
    { label: t('common.product'), value: row.product_name },
    { label: t('logFields.order_id'), value: orderLinkOf(row) ?? row.order_code },
    { label: t('logFields.source'), value: row.source && source(row.source) },
  ]
  return (
    <SidePanel label={t('evaluations.one')} heading={heading} footer={footer} onClose={onClose}>
      <p className={row.comment ? 'evaluation-comment' : 'muted'}>
        {row.comment || t('evaluations.noComment')}
      </p>
      <Figures figures={facts} />
      <Reply row={row} />
      {dialog === 'edit' && <EvaluationDialog row={row} onClose={close} />}
      {dialog === 'reminder' && row.order_id && (
        <ReminderDialog kind="reminder" subject={{ order_id: row.order_id }} onClose={close} />
      )}
    </SidePanel>
  )
}
