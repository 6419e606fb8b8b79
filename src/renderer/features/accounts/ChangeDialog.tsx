import { PROVIDER_VISITS, type ProviderVisit } from '@shared/accounts'
import { type ReactElement, useEffect, useRef } from 'react'
import { useForm } from 'react-hook-form'
import { call, type ResultOf } from '../../app/api'
import { useSession } from '../../app/session'
import { useTranslator } from '../../app/translator'
import { SelectField } from '../../ui/choice-fields'
import { FormDialog } from '../../ui/FormDialog'
import { TextField } from '../../ui/form'
import { showSuccess } from '../../ui/toasts'
import { InBrowser } from './ProviderButton'
import { SecretField } from './SecretField'

export type Account = ResultOf<'accounts.get'>
export type Way = 'password' | 'pin' | 'badge' | 'identity' | 'recovery'

/** A secret that Sampan has just made, and shows once. */
export interface Issued {
  kind: 'badge' | 'recovery'
  code: string
}

const BLANK = {
  current_password: '',
  password: '',
  pin: '',
  again: '',
  email: '',
  visit: 'signIn' as ProviderVisit,
}

interface ChangeDialogProps {
  userId: string
  account: Account
  way: Way
  onIssued(issued: Issued): void
  onClose(): void
}

/** Sets one way of signing in. For one's own account, it asks for the present password. */
export function ChangeDialog({
  userId: user_id,
  account,
  way,
  onIssued,
  onClose,
}: ChangeDialogProps): ReactElement {
  const { t } = useTranslator()
  const isOwn = useSession().user.id === user_id
  const confirms = useRef(isOwn && account.methods.some(({ kind }) => kind === 'password')).current
  const form = useForm({ defaultValues: BLANK })
  const { control } = form
  const visiting = useRef<AbortController>(undefined)
  useEffect(() => () => visiting.current?.abort(), [])
  const opensBrowser = way === 'identity' && isOwn

  async function save({ current_password, password, pin, email, visit }: typeof BLANK): Promise<void> {
    const change = { user_id, current_password }
    if (way === 'badge') return onIssued({ kind: way, ...(await call('accounts.issueBadge', change)) })
    if (way === 'recovery') {
      return onIssued({ kind: way, code: (await call('accounts.renewRecoveryCode', change)).recovery_code })
    }
    if (way === 'password') {
      const { recovery_code } = await call('accounts.setPassword', { ...change, password })
      if (recovery_code) return onIssued({ kind: 'recovery', code: recovery_code })
    } else if (way === 'pin') await call('accounts.setPin', { ...change, pin })
    else if (opensBrowser) {
      visiting.current = new AbortController()
      await call('signIn.linkIdentity', { visit, current_password }, { signal: visiting.current.signal })
    } else await call('accounts.expectIdentity', { ...change, email })
    showSuccess(t('common.saved'))
  }

  const saveTexts: Partial<Record<Way, string>> = {
    badge: t('accounts.badge.issue'),
    recovery: t('accounts.recovery.renew'),
    identity: opensBrowser ? t('accounts.provider.openBrowser') : undefined,
  }
  return (
    <FormDialog
      title={t('accounts.fields.dialog', { kind: t(`accounts.kinds.${way}`), name: account.name })}
      form={form}
      saveText={saveTexts[way]}
      onSave={save}
      onClose={onClose}
    >
      {way === 'badge' && <p className="account-text">{t('accounts.badge.hint', { name: account.name })}</p>}
      {way === 'recovery' && <p className="account-text">{t('accounts.recovery.renewHint')}</p>}
      {confirms && (
        <SecretField
          control={control}
          name="current_password"
          label={t('accounts.fields.currentPassword')}
          autoFocus
        />
      )}
      {(way === 'password' || way === 'pin') && (
        <>
          <SecretField
            control={control}
            name={way}
            label={t(way === 'pin' ? 'accounts.fields.newPin' : 'accounts.fields.newPassword')}
            hint={t(way === 'pin' ? 'accounts.fields.pinHint' : 'accounts.fields.passwordHint')}
            isPin={way === 'pin'}
            autoFocus={!confirms}
          />
          <SecretField
            control={control}
            name="again"
            label={t('accounts.fields.again')}
            isPin={way === 'pin'}
            validate={(again) => again === form.getValues(way) || t('accounts.notTheSame')}
          />
        </>
      )}
      {opensBrowser && (
        <SelectField
          control={control}
          name="visit"
          label={t('accounts.provider.linkHow')}
          choices={PROVIDER_VISITS.map((value) => ({ value, label: t(`accounts.provider.how.${value}`) }))}
        />
      )}
      {opensBrowser && form.formState.isSubmitting && <InBrowser />}
      {way === 'identity' && !isOwn && (
        <TextField
          control={control}
          name="email"
          label={t('accounts.provider.email')}
          hint={t('accounts.provider.emailHint', { name: account.name })}
          autoFocus
        />
      )}
    </FormDialog>
  )
}
