import { Button, Dialog, DialogBody, DialogFooter } from '@blueprintjs/core'
import { type KeyboardEvent, type ReactElement, type ReactNode, useState } from 'react'
import type { FieldValues, UseFormReturn } from 'react-hook-form'
import { useTranslator } from '../app/translator'
import { Confirm } from './Confirm'
import { FormError, showInForm } from './form'

interface FormDialogProps<Values extends FieldValues> {
  title: string
  form: UseFormReturn<Values>
  /** The dialog closes when this resolves, and shows a refusal beside its fields. */
  onSave(values: Values): Promise<unknown>
  onClose(): void
  /** A long form: Esc asks before it drops what was typed. */
  isWide?: boolean
  /** For a form that does more than save. */
  saveText?: string
  children: ReactNode
}

/** Enter saves from a closed list, as it does from any other field. */
function submitFromList(event: KeyboardEvent<HTMLFormElement>): void {
  const { key, target, currentTarget: form } = event
  if (key !== 'Enter' || !(target instanceof HTMLSelectElement) || target.form !== form) return
  event.preventDefault()
  form.querySelector<HTMLButtonElement>('[type="submit"]')?.click()
}

/** A short form over the page. It is open for as long as it is mounted. */
export function FormDialog<Values extends FieldValues>(props: FormDialogProps<Values>): ReactElement {
  const { title, form, onSave, onClose, isWide, saveText, children } = props
  const { t } = useTranslator()
  const { isSubmitting, isDirty, errors } = form.formState
  const [isLeaving, setIsLeaving] = useState(false)
  const submit = form.handleSubmit((values) =>
    onSave(values).then(onClose, (error) => showInForm(form, error)),
  )
  return (
    <Dialog
      className={isWide ? 'wide-dialog' : undefined}
      isOpen
      title={title}
      canOutsideClickClose={false}
      isCloseButtonShown={false}
      onClose={() => (isWide && isDirty ? setIsLeaving(true) : onClose())}
    >
      <form onSubmit={submit} onKeyDown={submitFromList}>
        <DialogBody>
          {children}
          <FormError message={errors.root?.message} />
        </DialogBody>
        <DialogFooter
          actions={
            <>
              <Button text={t('common.cancel')} onClick={onClose} />
              <Button
                type="submit"
                intent="primary"
                text={saveText ?? t('common.save')}
                disabled={isSubmitting}
              />
            </>
          }
        />
      </form>
      {isLeaving && (
        <Confirm
          question={t('common.dropQuestion')}
          action={t('common.drop')}
          onConfirm={onClose}
          onClose={() => setIsLeaving(false)}
        />
      )}
    </Dialog>
  )
}
