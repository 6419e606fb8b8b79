import { sourcesFor } from '@shared/order-sources'
import { type AccountKind, type PaymentAccount, providerName, vietQrBanks } from '@shared/payments/accounts'
import { type ReactElement, useState } from 'react'
import { useForm } from 'react-hook-form'
import { call } from '../../../app/api'
import { useSession } from '../../../app/session'
import { useTranslator } from '../../../app/translator'
import { Confirm } from '../../../ui/Confirm'
import { CheckField, CheckListField, SelectField } from '../../../ui/choice-fields'
import { EditableList } from '../../../ui/EditableList'
import { FormDialog } from '../../../ui/FormDialog'
import { TextField } from '../../../ui/form'
import { Badge } from '../../../ui/labels'
import { useAction } from '../../../ui/use-action'
import { ExportListButton } from '../../exporting/ExportButton'

interface AccountDialogProps {
  kind: AccountKind
  account: PaymentAccount | undefined
  onClose(): void
}

function AccountDialog({ kind, account, onClose }: AccountDialogProps): ReactElement {
  const { t, source } = useTranslator()
  const { shop } = useSession()
  const { id, bank_bin = '', number = '', holder = '', sources = [] } = account ?? {}
  const form = useForm({ defaultValues: { bank_bin, number, holder, sources, make_default: false } })
  const { control } = form
  const banks = vietQrBanks().map(({ bin, name }) => ({ value: bin, label: name }))
  return (
    <FormDialog
      isWide
      title={t(account ? 'counter.payments.edit' : 'counter.payments.add')}
      form={form}
      onSave={(values) => call('payments.saveAccount', { ...values, id })}
      onClose={onClose}
    >
      {kind === 'vietqr' && (
        <SelectField
          control={control}
          name="bank_bin"
          label={t('counter.payments.bank')}
          choices={[{ value: '', label: t('counter.payments.chooseBank') }, ...banks]}
        />
      )}
      <TextField control={control} name="number" label={t(`counter.payments.${kind}`)} />
      <TextField control={control} name="holder" label={t('counter.payments.holder')} />
      <CheckListField
        control={control}
        name="sources"
        label={t('counter.payments.sources')}
        choices={sourcesFor(shop.country_code).map((value) => ({ value, label: source(value) }))}
      />
      {!account?.is_default && (
        <CheckField control={control} name="make_default" label={t('counter.payments.makeDefault')} />
      )}
    </FormDialog>
  )
}

export function AccountSettings({
  kind,
  accounts,
}: {
  kind: AccountKind
  accounts: PaymentAccount[]
}): ReactElement {
  const { t, source } = useTranslator()
  const remove = useAction('payments.removeAccount')
  const [removing, setRemoving] = useState<PaymentAccount>()
  return (
    <>
      <EditableList<PaymentAccount>
        title={t('counter.payments.accounts')}
        action={
          <ExportListButton
            isCompact
            list="payments.setup"
            input={{}}
            title={t('counter.payments.accounts')}
          />
        }
        hint={t('counter.payments.accountsHint')}
        addText={t('counter.payments.add')}
        items={accounts}
        keyOf={(account) => account.id}
        cells={(account) => (
          <td>
            <b>{providerName(account)}</b> <span className="digits">{account.number}</span>{' '}
            {account.is_default && <Badge tone="accent">{t('counter.payments.isDefault')}</Badge>}
            <div className="muted">
              {[account.holder, ...account.sources.map((one) => source(one))].join(' · ')}
            </div>
          </td>
        )}
        dialog={(account, onClose) => <AccountDialog kind={kind} account={account} onClose={onClose} />}
        onRemove={setRemoving}
      />
      {removing && (
        <Confirm
          question={t('counter.payments.confirmRemove', { number: removing.number })}
          action={t('common.remove')}
          onConfirm={() => remove.run({ id: removing.id })}
          onClose={() => setRemoving(undefined)}
        />
      )}
    </>
  )
}
