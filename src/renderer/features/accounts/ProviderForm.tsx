import { Button } from '@blueprintjs/core'
import { DEFAULT_PROVIDER_SCOPE, LOGIN_SUCCESS_PATH } from '@shared/accounts'
import { toFailure } from '@shared/failure'
import { failureText } from '@shared/failure-text'
import type { ReactElement } from 'react'
import { useForm, useWatch } from 'react-hook-form'
import { call, type ResultOf, useRead } from '../../app/api'
import { useTranslator } from '../../app/translator'
import { FormError, showInForm, TextField } from '../../ui/form'
import { showFailure, showSuccess } from '../../ui/toasts'
import { useAction } from '../../ui/use-action'
import { KeyProtectionNotice } from '../backups/KeyProtectionNotice'
import { SecretField } from './SecretField'

const NO_PROVIDER = {
  name: '',
  issuer: '',
  client_id: '',
  scope: DEFAULT_PROVIDER_SCOPE,
  redirect_port: 0,
  subscriptions_url: '',
}

export function ProviderForm({ stored }: { stored: ResultOf<'accounts.provider'> }): ReactElement {
  const translator = useTranslator()
  const { t } = translator
  const provider = stored ?? NO_PROVIDER
  // A port is typed as text, since it takes no separator for thousands.
  const form = useForm({
    defaultValues: { ...provider, redirect_port: String(provider.redirect_port), secret: '' },
  })
  const { control, formState } = form
  const [issuer, port, secret] = useWatch({ control, name: ['issuer', 'redirect_port', 'secret'] })
  const hasSecret = useRead('signIn.hasClientSecret', {}).data
  const test = useAction('signIn.testProvider')

  const submit = form.handleSubmit(async (values) => {
    const { secret, redirect_port, ...rest } = values
    try {
      await call('accounts.saveProvider', { ...rest, redirect_port: Number(redirect_port) })
      if (secret) await call('signIn.saveClientSecret', { secret })
      form.reset({ ...values, secret: '' })
      showSuccess(t('common.saved'))
    } catch (error) {
      showInForm(form, error)
    }
  })

  async function tryAddress(): Promise<void> {
    form.clearErrors('issuer')
    const onFailure = (error: unknown): void =>
      form.setError('issuer', { message: failureText(toFailure(error), translator) })
    if (await test.run({ issuer }, { onFailure })) showSuccess(t('accounts.provider.reachable'))
  }

  const uri = `http://127.0.0.1${Number(port) ? `:${port}` : ''}${LOGIN_SUCCESS_PATH}`
  return (
    <form onSubmit={submit}>
      <p className="muted account-text">{t('accounts.provider.hint')}</p>
      <div className="card-columns">
        <TextField
          control={control}
          name="issuer"
          label={t('accounts.provider.issuer')}
          placeholder="https://"
        />
        <TextField control={control} name="name" label={t('accounts.provider.name')} />
      </div>
      <div className="card-columns">
        <TextField control={control} name="client_id" label={t('accounts.provider.clientId')} />
        <SecretField
          control={control}
          name="secret"
          label={t('accounts.provider.clientSecret')}
          hint={t('accounts.provider.clientSecretHint')}
          placeholder={hasSecret ? t('accounts.provider.secretKept') : undefined}
        />
      </div>
      <KeyProtectionNotice />
      <div className="card-columns">
        <TextField
          control={control}
          name="scope"
          label={t('accounts.provider.scope')}
          hint={t('accounts.provider.scopeHint')}
        />
        <TextField
          control={control}
          name="redirect_port"
          label={t('accounts.provider.port')}
          hint={t('accounts.provider.portHint', { uri })}
        />
      </div>
      <TextField
        control={control}
        name="subscriptions_url"
        label={t('accounts.provider.subscriptionsUrl')}
        hint={t('accounts.provider.subscriptionsHint')}
        placeholder="https://"
      />
      {(hasSecret || secret) && <KeyProtectionNotice />}
      <FormError message={formState.errors.root?.message} />
      <div className="row">
        <Button type="submit" intent="primary" text={t('common.save')} disabled={formState.isSubmitting} />
        <Button
          text={t('accounts.provider.test')}
          disabled={!issuer}
          loading={test.isRunning}
          onClick={tryAddress}
        />
        {hasSecret && (
          <Button
            text={t('accounts.provider.forgetSecret')}
            onClick={() => call('signIn.saveClientSecret', { secret: '' }).catch(showFailure)}
          />
        )}
      </div>
    </form>
  )
}
