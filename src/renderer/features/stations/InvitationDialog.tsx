import { Button, Dialog, DialogBody, DialogFooter, TextArea } from '@blueprintjs/core'
import { toFailure } from '@shared/failure'
import { failureText } from '@shared/failure-text'
import { type FormEvent, type ReactElement, useState } from 'react'
import { useTranslator } from '../../app/translator'
import { FormError } from '../../ui/form'
import { ProgressLine } from '../../ui/ProgressLine'
import { useAction } from '../../ui/use-action'
import './stations.css'

interface InvitationDialogProps {
  entry: 'sharing.join' | 'sharing.relink'
  title: string
  hint: string
  actionText: string
  onDone(): void
  onClose(): void
}

/** Takes a pasted invitation. After a failure it keeps the text, because the same invitation works again. */
export function InvitationDialog(props: InvitationDialogProps): ReactElement {
  const { entry, title, hint, actionText, onDone, onClose } = props
  const translator = useTranslator()
  const { t } = translator
  const [invite, setInvite] = useState('')
  const [problem, setProblem] = useState<string>()
  const action = useAction(entry)

  async function submit(event: FormEvent): Promise<void> {
    event.preventDefault()
    if (!invite.trim()) return
    setProblem(undefined)
    const onFailure = (error: unknown): void => setProblem(failureText(toFailure(error), translator))
    if (await action.run({ invite }, { onFailure })) onDone()
  }

  return (
    <Dialog
      isOpen
      title={title}
      isCloseButtonShown={false}
      canOutsideClickClose={false}
      canEscapeKeyClose={!action.isRunning}
      onClose={onClose}
    >
      <form onSubmit={submit}>
        <DialogBody className="station-dialog">
          <p>{hint}</p>
          <TextArea
            className="invitation"
            aria-label={t('stations.invite.title')}
            placeholder="sampan1.…"
            autoFocus
            fill
            rows={5}
            spellCheck={false}
            readOnly={action.isRunning}
            value={invite}
            onChange={(event) => setInvite(event.target.value)}
            onKeyDown={(event) => event.key === 'Enter' && submit(event)}
          />
          {action.isRunning && (
            <ProgressLine progress={action.progress ?? { step: 'stations.join.connecting', done: 0 }} />
          )}
          <FormError message={problem} />
        </DialogBody>
        <DialogFooter
          actions={
            <>
              <Button text={t('common.cancel')} onClick={action.isRunning ? action.cancel : onClose} />
              <Button
                type="submit"
                intent="primary"
                text={actionText}
                disabled={!invite.trim() || action.isRunning}
              />
            </>
          }
        />
      </form>
    </Dialog>
  )
}
