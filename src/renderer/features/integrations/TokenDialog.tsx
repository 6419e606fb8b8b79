import { SCOPES, type Scope, scopeLabel, TOKEN_LIFETIMES_IN_DAYS } from '@shared/integrations'
import type { ReactElement } from 'react'
import { useForm } from 'react-hook-form'
import { call, useRead } from '../../app/api'
import { useSession } from '../../app/session'
import { useTranslator } from '../../app/translator'
import { CheckListField, SelectField } from '../../ui/choice-fields'
import { FormDialog } from '../../ui/FormDialog'
import { TextField } from '../../ui/form'

interface TokenDialogProps {
  onMade(token: string): void
  onClose(): void
}

export function TokenDialog({ onMade, onClose }: TokenDialogProps): ReactElement {
  const { t } = useTranslator()
  const { user } = useSession()
  const staff = useRead('staff.list', {}, { enabled: user.is_admin }).data?.filter((one) => one.is_active)
  const form = useForm({ defaultValues: { name: '', user_id: user.id, days: 90, scopes: [] as Scope[] } })
  return (
    <FormDialog
      isWide
      title={t('integrations.tokens.add')}
      saveText={t('integrations.tokens.add')}
      form={form}
      onSave={async (values) => onMade((await call('apiTokens.create', values)).token)}
      onClose={onClose}
    >
      <div className="token-fields">
        <TextField
          autoFocus
          control={form.control}
          name="name"
          label={t('integrations.name')}
          placeholder={t('integrations.tokens.namePlaceholder')}
        />
        <SelectField
          control={form.control}
          name="user_id"
          label={t('integrations.tokens.user')}
          choices={(staff ?? [user]).map(({ id, name }) => ({ value: id, label: name }))}
        />
        <SelectField
          control={form.control}
          name="days"
          label={t('integrations.tokens.lifetime')}
          choices={TOKEN_LIFETIMES_IN_DAYS.map((days) => ({
            value: days,
            label: t('integrations.tokens.days', { days }),
          }))}
        />
      </div>
      <div className="integration-choices">
        {(['read', 'write'] as const).map((access) => (
          <CheckListField
            key={access}
            control={form.control}
            name="scopes"
            label={t(`integrations.tokens.may.${access}`)}
            choices={SCOPES.filter((scope) => scope.endsWith(access)).map((scope) => ({
              value: scope,
              label: t(scopeLabel(scope)),
            }))}
          />
        ))}
      </div>
      <p className="muted">{t('integrations.tokens.userHint')}</p>
    </FormDialog>
  )
}
