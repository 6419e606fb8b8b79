import { Button, Dialog, DialogBody, DialogFooter } from '@blueprintjs/core'
import { Duplicate, Tick } from '@blueprintjs/icons'
import { type ReactElement, type ReactNode, useState } from 'react'
import { useTranslator } from '../../app/translator'
import { showFailure } from '../../ui/toasts'

interface SecretDialogProps {
  title: string
  hint: string
  secret: string
  children?: ReactNode
  onClose(): void
}

/** A secret is shown once, so only its own button closes this. */
export function SecretDialog({ title, hint, secret, children, onClose }: SecretDialogProps): ReactElement {
  const { t } = useTranslator()
  const [isCopied, setIsCopied] = useState(false)
  const actions = (
    <>
      <Button text={t('integrations.secret.done')} onClick={onClose} />
      <Button
        autoFocus
        intent="primary"
        icon={isCopied ? <Tick /> : <Duplicate />}
        text={t(isCopied ? 'integrations.secret.copied' : 'integrations.secret.copy')}
        onClick={() => navigator.clipboard.writeText(secret).then(() => setIsCopied(true), showFailure)}
      />
    </>
  )
  return (
    <Dialog isOpen title={title} isCloseButtonShown={false}>
      <DialogBody>
        <p>{hint}</p>
        <code className="integration-code is-secret">{secret}</code>
        {children}
      </DialogBody>
      <DialogFooter actions={actions} />
    </Dialog>
  )
}
