import { Button } from '@blueprintjs/core'
import { toFailure } from '@shared/failure'
import { failureText } from '@shared/failure-text'
import { type ReactElement, useEffect, useState } from 'react'
import { useForm } from 'react-hook-form'
import { call } from '../../app/api'
import { useTranslator } from '../../app/translator'
import { SecretField } from './SecretField'
import { type SignInView, useSignIn } from './sign-in-state'

interface SignInFormProps {
  user: SignInView['users'][number]
  isUnlocking: boolean
  onRecover(): void
}

export function SignInForm({ user, isUnlocking, onRecover }: SignInFormProps): ReactElement {
  const translator = useTranslator()
  const { t } = translator
  const [kind, setKind] = useState<'pin' | 'password'>(user.has_pin ? 'pin' : 'password')
  const form = useForm({ defaultValues: { secret: '' } })
  const { reset, setFocus } = form
  // A moment later than `autoFocus`, by when the lock screen is in front and can take the focus.
  useEffect(() => {
    reset()
    const timer = setTimeout(() => kind && setFocus('secret'))
    return () => clearTimeout(timer)
  }, [kind, reset, setFocus])

  const submit = form.handleSubmit(async ({ secret }) => {
    useSignIn.setState({ scanNotice: undefined })
    await call('signIn.withSecret', { user_id: user.id, kind, secret }).catch((error) => {
      form.setValue('secret', '')
      form.setError('secret', { message: failureText(toFailure(error), translator) }, { shouldFocus: true })
    })
  })

  return (
    <form onSubmit={submit}>
      <SecretField
        control={form.control}
        name="secret"
        label={t(`accounts.kinds.${kind}`)}
        isPin={kind === 'pin'}
        validate={(secret) => secret !== '' || t('errors.required')}
      />
      <Button
        type="submit"
        intent="primary"
        size="large"
        fill
        text={t(isUnlocking ? 'accounts.screen.unlock' : 'accounts.screen.signIn')}
        loading={form.formState.isSubmitting}
      />
      <div className="sign-in-links">
        {user.has_pin && user.has_password && (
          <Button
            variant="minimal"
            size="small"
            text={t(kind === 'pin' ? 'accounts.screen.usePassword' : 'accounts.screen.usePin')}
            onClick={() => setKind(kind === 'pin' ? 'password' : 'pin')}
          />
        )}
        {user.is_owner ? (
          <Button variant="minimal" size="small" text={t('accounts.screen.forgot')} onClick={onRecover} />
        ) : (
          <span className="muted">{t('accounts.screen.askManager')}</span>
        )}
      </div>
    </form>
  )
}
