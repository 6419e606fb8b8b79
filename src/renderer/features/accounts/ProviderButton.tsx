import { Button, Spinner } from '@blueprintjs/core'
import { Share } from '@blueprintjs/icons'
import { toFailure } from '@shared/failure'
import { failureText } from '@shared/failure-text'
import { type ReactElement, useState } from 'react'
import { useTranslator } from '../../app/translator'
import { FormError } from '../../ui/form'
import { useAction } from '../../ui/use-action'

export function InBrowser({ onCancel }: { onCancel?(): void }): ReactElement {
  const { t } = useTranslator()
  return (
    <div className="notice tone-accent" role="status">
      <Spinner size={16} />
      <span className="grow">{t('accounts.screen.inBrowser')}</span>
      {onCancel && <Button size="small" text={t('common.cancel')} onClick={onCancel} />}
    </div>
  )
}

export function ProviderButton({ provider }: { provider: string }): ReactElement {
  const translator = useTranslator()
  const login = useAction('signIn.withProvider')
  const [problem, setProblem] = useState<string>()
  function start(): void {
    setProblem(undefined)
    void login.run({}, { onFailure: (error) => setProblem(failureText(toFailure(error), translator)) })
  }
  if (login.isRunning) return <InBrowser onCancel={login.cancel} />
  return (
    <>
      <Button
        size="large"
        fill
        endIcon={<Share />}
        text={translator.t('accounts.screen.withProvider', { provider })}
        onClick={start}
      />
      <FormError message={problem} />
    </>
  )
}
