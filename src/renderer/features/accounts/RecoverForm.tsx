import { Button } from '@blueprintjs/core'
import { type ReactElement, useState } from 'react'
import { useForm } from 'react-hook-form'
import { call } from '../../app/api'
import { useTranslator } from '../../app/translator'
import { FormError, showInForm, TextField } from '../../ui/form'
import { RecoveryCode } from './RecoveryCode'
import { SecretField } from './SecretField'

export function RecoverForm({ onBack }: { onBack(): void }): ReactElement {
  const { t } = useTranslator()
  const form = useForm({ defaultValues: { code: '', password: '', again: '' } })
  const { control, formState } = form
  const [recovered, setRecovered] = useState<{ user_id: string; recovery_code: string }>()
  const submit = form.handleSubmit(({ code, password }) =>
    call('signIn.recover', { code, password }).then(setRecovered, (error) => showInForm(form, error)),
  )

  if (recovered) {
    const { user_id, recovery_code } = recovered
    const secret = form.getValues('password')
    return (
      <>
        <h2>{t('accounts.recovery.keepTitle')}</h2>
        <RecoveryCode code={recovery_code} />
        <Button
          intent="primary"
          size="large"
          fill
          text={t('accounts.recovery.kept')}
          onClick={() => call('signIn.withSecret', { user_id, kind: 'password', secret }).catch(onBack)}
        />
      </>
    )
  }
  return (
    <form onSubmit={submit}>
      <h2>{t('accounts.recovery.title')}</h2>
      <p className="muted account-text">{t('accounts.recovery.hint')}</p>
      <TextField control={control} name="code" label={t('accounts.kinds.recovery')} autoFocus />
      <SecretField
        control={control}
        name="password"
        label={t('accounts.fields.newPassword')}
        hint={t('accounts.fields.passwordHint')}
      />
      <SecretField
        control={control}
        name="again"
        label={t('accounts.fields.again')}
        validate={(again) => again === form.getValues('password') || t('accounts.notTheSame')}
      />
      <FormError message={formState.errors.root?.message} />
      <div className="row">
        <Button size="large" text={t('accounts.screen.back')} onClick={onBack} />
        <Button
          type="submit"
          intent="primary"
          size="large"
          className="grow"
          text={t('accounts.recovery.submit')}
          loading={formState.isSubmitting}
        />
      </div>
    </form>
  )
}
