import { Button, Dialog, DialogBody, DialogFooter } from '@blueprintjs/core'
import type { ReasonView } from '@core/returns/reasons'
import type { ReactElement } from 'react'
import { useForm } from 'react-hook-form'
import { call, useRead } from '../../app/api'
import { useTranslator } from '../../app/translator'
import type { Choice } from '../../ui/choice-fields'
import { EditableList } from '../../ui/EditableList'
import { FormDialog } from '../../ui/FormDialog'
import { TextField } from '../../ui/form'
import { useAction } from '../../ui/use-action'
import { ExportListButton } from '../exporting/ExportButton'

function useReasons(): ReasonView[] {
  return useRead('returns.reasons', {}).data ?? []
}

/** A removed reason is offered only to the return that has it. */
export function useReasonChoices(current: string | null = null): Choice<string | null>[] {
  const { t } = useTranslator()
  const offered = useReasons().filter((reason) => !reason.is_removed || reason.id === current)
  return [
    { value: null, label: t('returns.noReason') },
    ...offered.map(({ id, name }) => ({ value: id, label: name })),
  ]
}

export function ReasonName({ id }: { id: string | null }): ReactElement {
  return <span>{useReasons().find((reason) => reason.id === id)?.name}</span>
}

function ReasonDialog({
  reason,
  onClose,
}: {
  reason: ReasonView | undefined
  onClose(): void
}): ReactElement {
  const { t } = useTranslator()
  const form = useForm({ defaultValues: { name: reason?.name ?? '' } })
  return (
    <FormDialog
      title={t(reason ? 'returns.reasons.edit' : 'returns.reasons.add')}
      form={form}
      onClose={onClose}
      onSave={(values) => call('returns.saveReason', { id: reason?.id, ...values })}
    >
      <TextField control={form.control} name="name" label={t('returns.reason')} autoFocus />
    </FormDialog>
  )
}

export function ReasonsDialog({ onClose }: { onClose(): void }): ReactElement {
  const { t } = useTranslator()
  const save = useAction('returns.saveReason')
  return (
    <Dialog isOpen aria-label={t('returns.reasons.title')} onClose={onClose}>
      <DialogBody>
        <EditableList
          title={t('returns.reasons.title')}
          action={
            <ExportListButton
              isCompact
              list="returns.reasons"
              input={{}}
              title={t('returns.reasons.title')}
            />
          }
          hint={t('returns.reasons.hint')}
          addText={t('returns.reasons.add')}
          items={useReasons().filter((reason) => !reason.is_removed)}
          keyOf={(reason) => reason.id}
          cells={(reason) => <td>{reason.name}</td>}
          dialog={(reason, close) => <ReasonDialog reason={reason} onClose={close} />}
          onRemove={(reason) => save.run({ ...reason, is_removed: true })}
        />
      </DialogBody>
      <DialogFooter actions={<Button text={t('common.close')} onClick={onClose} />} />
    </Dialog>
  )
}
