import { HTMLSelect } from '@blueprintjs/core'
import type { AccountView } from '@core/cashbook/accounts'
import type { CategoryView } from '@core/cashbook/categories'
import { DIRECTIONS, PLACES } from '@shared/cashbook'
import type { ReactElement } from 'react'
import { useForm } from 'react-hook-form'
import { call, useRead } from '../../app/api'
import { useTranslator } from '../../app/translator'
import { CheckField, SelectField } from '../../ui/choice-fields'
import { EditableList } from '../../ui/EditableList'
import { FormDialog } from '../../ui/FormDialog'
import { TextField } from '../../ui/form'
import { Badge } from '../../ui/labels'
import { Page, Section } from '../../ui/Page'
import { useAction } from '../../ui/use-action'
import { ExportListButton } from '../exporting/ExportButton'
import { usePaymentMethods } from '../payment-links/gateways'
import { AccountDialog } from './AccountDialog'
import './cashbook.css'

type Values = Pick<CategoryView, 'name' | 'direction' | 'place' | 'is_removed'>

function CategoryDialog({ category, onClose }: { category?: CategoryView; onClose(): void }): ReactElement {
  const { t } = useTranslator()
  const form = useForm<Values>({
    defaultValues: category ?? { name: '', direction: 'out', place: 'admin_expense', is_removed: false },
  })
  const { control } = form
  const save = ({ name, direction, place, is_removed }: Values): Promise<unknown> =>
    call('cashbook.saveCategory', { id: category?.id, name, direction, place, is_removed })
  return (
    <FormDialog
      title={category?.name ?? t('cashbook.setup.addCategory')}
      form={form}
      onSave={save}
      onClose={onClose}
    >
      <TextField control={control} name="name" label={t('cashbook.setup.name')} autoFocus />
      <div className="money-fields">
        <SelectField
          control={control}
          name="direction"
          label={t('cashbook.setup.direction')}
          choices={DIRECTIONS.map((value) => ({ value, label: t(`cashbook.directions.${value}`) }))}
        />
        <SelectField
          control={control}
          name="place"
          label={t('cashbook.setup.place')}
          choices={PLACES.map((value) => ({ value, label: t(`cashbook.places.${value}`) }))}
        />
      </div>
      {category && <CheckField control={control} name="is_removed" label={t('cashbook.setup.closed')} />}
    </FormDialog>
  )
}

function MethodAccounts({ accounts }: { accounts: readonly AccountView[] }): ReactElement {
  const { t } = useTranslator()
  const routing = useAction('cashbook.routeMethod')
  return (
    <div className="card">
      <Section title={t('cashbook.setup.methods')}>
        <p className="muted">{t('cashbook.setup.methodsHint')}</p>
        <table className="lines editable-list">
          <tbody>
            {usePaymentMethods().map((method) => (
              <tr key={method}>
                <td>{t(`orders.methods.${method}`)}</td>
                <td>
                  <HTMLSelect
                    fill
                    aria-label={t(`orders.methods.${method}`)}
                    value={accounts.find((account) => account.methods.includes(method))?.id}
                    options={accounts
                      .filter(
                        ({ type, is_closed }) => !is_closed && (type === 'cash') === (method === 'cash'),
                      )
                      .map(({ id, name }) => ({ value: id, label: name }))}
                    onChange={(event) => routing.run({ method, account_id: event.target.value })}
                  />
                </td>
              </tr>
            ))}
          </tbody>
        </table>
      </Section>
    </div>
  )
}

export default function AccountsPage(): ReactElement {
  const { t, money } = useTranslator()
  const { data: accounts } = useRead('cashbook.accounts', {})
  const { data: categories } = useRead('cashbook.categories', {})
  const unused = <Badge tone="plain">{t('cashbook.setup.closed')}</Badge>
  return (
    <Page title={t('cashbook.setup.title')} scrolls>
      <div className="card-columns">
        <div>
          <EditableList
            title={t('cashbook.setup.accounts')}
            action={
              <ExportListButton
                isCompact
                list="cashbook.accounts"
                input={{}}
                title={t('cashbook.setup.accounts')}
              />
            }
            hint={t('cashbook.setup.accountsHint')}
            addText={t('cashbook.setup.addAccount')}
            items={accounts}
            keyOf={(account) => account.id}
            cells={(account) => (
              <>
                <td>{account.name}</td>
                <td className="muted digits">{`${account.bank_code} ${account.number || account.merchant_code}`}</td>
                <td className="figure">{account.is_closed ? unused : money(account.balance ?? 0)}</td>
              </>
            )}
            dialog={(account, onClose) => <AccountDialog account={account} onClose={onClose} />}
          />
          {accounts && <MethodAccounts accounts={accounts} />}
        </div>
        <EditableList
          title={t('cashbook.setup.categories')}
          action={
            <ExportListButton
              isCompact
              list="cashbook.categories"
              input={{}}
              title={t('cashbook.setup.categories')}
            />
          }
          addText={t('cashbook.setup.addCategory')}
          items={categories?.filter((category) => !category.is_system)}
          keyOf={(category) => category.id}
          cells={(category) => (
            <>
              <td>{category.name}</td>
              <td className="muted">
                {category.is_removed ? unused : t(`cashbook.directions.${category.direction}`)}
              </td>
              <td className="muted">{t(`cashbook.places.${category.place}`)}</td>
            </>
          )}
          dialog={(category, onClose) => <CategoryDialog category={category} onClose={onClose} />}
        />
      </div>
    </Page>
  )
}
