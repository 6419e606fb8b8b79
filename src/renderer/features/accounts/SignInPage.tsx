import './accounts.css'
import { Button, FormGroup, HTMLSelect } from '@blueprintjs/core'
import { LOCK_MINUTES } from '@shared/accounts'
import { type ReactElement, useId, useState } from 'react'
import { useForm } from 'react-hook-form'
import { call, useRead } from '../../app/api'
import { useSession } from '../../app/session'
import { useTranslator } from '../../app/translator'
import { FormDialog } from '../../ui/FormDialog'
import { Page, Section } from '../../ui/Page'
import { showFailure, showSuccess } from '../../ui/toasts'
import { AccountFields } from './AccountFields'
import { ProviderForm } from './ProviderForm'
import { SecretField } from './SecretField'
import { useSignIn } from './sign-in-state'

function TurnOffDialog({ onClose }: { onClose(): void }): ReactElement {
  const { t } = useTranslator()
  const form = useForm({ defaultValues: { current_password: '' } })
  return (
    <FormDialog
      title={t('accounts.page.turnOff')}
      form={form}
      saveText={t('accounts.page.turnOff')}
      onSave={(values) => call('accounts.turnOff', values)}
      onClose={onClose}
    >
      <p className="account-text">{t('accounts.page.turnOffHint')}</p>
      <SecretField
        control={form.control}
        name="current_password"
        label={t('accounts.fields.currentPassword')}
        autoFocus
      />
    </FormDialog>
  )
}

function AutoLock({ minutes }: { minutes: number }): ReactElement {
  const { t } = useTranslator()
  const id = useId()
  function choose(index: number): void {
    call('accounts.setAutoLock', { minutes: LOCK_MINUTES[index] ?? 0 }).then(
      () => showSuccess(t('common.saved')),
      showFailure,
    )
  }
  return (
    <FormGroup label={t('accounts.page.lockAfter')} labelFor={id} helperText={t('accounts.page.lockHint')}>
      <HTMLSelect
        id={id}
        value={minutes}
        options={LOCK_MINUTES.map((value) => ({
          value,
          label: value ? t('accounts.page.minutes', { minutes: value }) : t('accounts.page.never'),
        }))}
        onChange={(event) => choose(event.target.selectedIndex)}
      />
    </FormGroup>
  )
}

export default function SignInPage(): ReactElement {
  const { t } = useTranslator()
  const { user } = useSession()
  const view = useSignIn((state) => state.view)
  const provider = useRead('accounts.provider', {}).data
  const [isTurningOff, setIsTurningOff] = useState(false)
  const isOn = view?.state !== 'open'
  const isOwner = view?.users.some(({ id, is_owner }) => id === user.id && is_owner)
  const turnOff = isOn && isOwner && (
    <Button size="small" text={t('accounts.page.turnOff')} onClick={() => setIsTurningOff(true)} />
  )
  return (
    <Page title={t('accounts.page.title')} scrolls>
      <div className="sign-in-page">
        <div className="card">
          <Section title={t('accounts.menu.label', { name: user.name })} action={turnOff}>
            <p className="muted account-text">{t(isOn ? 'accounts.page.isOn' : 'accounts.page.isOff')}</p>
            <AccountFields userId={user.id} />
          </Section>
        </div>
        {isOn && view && (
          <div className="card">
            <Section title={t('accounts.page.autoLock')}>
              <AutoLock minutes={view.lock_minutes} />
            </Section>
          </div>
        )}
        <div className="card">
          <Section title={t('accounts.provider.title')}>
            {provider !== undefined && <ProviderForm stored={provider} />}
          </Section>
        </div>
      </div>
      {isTurningOff && <TurnOffDialog onClose={() => setIsTurningOff(false)} />}
    </Page>
  )
}
