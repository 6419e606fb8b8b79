import { Button, InputGroup } from '@blueprintjs/core'
import type { CarrierView } from '@core/carriers/directory'
import { SERVICE_LEVELS } from '@shared/carriers/catalogue'
import { serviceName } from '@shared/carriers/service-name'
import { unique } from '@shared/collections'
import { type ReactElement, useState } from 'react'
import { useTranslator } from '../../../app/translator'
import { Confirm } from '../../../ui/Confirm'
import { CheckList } from '../../../ui/choice-fields'
import { EditableList } from '../../../ui/EditableList'
import { Badge } from '../../../ui/labels'
import { Section } from '../../../ui/Page'
import { SidePanel } from '../../../ui/SidePanel'
import { useAction } from '../../../ui/use-action'
import { ExportListButton } from '../../exporting/ExportButton'
import { CarrierName } from '../carrier'
import { configure } from './configure'
import { AccountDialog, CustomDialog } from './dialogs'

function Services({ carrier: { partner_id, services } }: { carrier: CarrierView }): ReactElement {
  const { t } = useTranslator()
  const [typed, setTyped] = useState('')
  const choices = unique([...SERVICE_LEVELS, ...services]).map((value) => ({
    value,
    label: serviceName(value, t),
  }))
  return (
    <div className="card">
      <Section title={t('carriers.settings.services')}>
        <CheckList
          label={t('carriers.settings.services')}
          choices={choices}
          value={services}
          onValueChange={(chosen) => configure({ partner_id, services: chosen })}
        />
        <form
          className="row"
          onSubmit={(event) => {
            event.preventDefault()
            configure({ partner_id, services: [...services, typed] })
            setTyped('')
          }}
        >
          <InputGroup
            fill
            maxLength={100}
            value={typed}
            placeholder={t('carriers.settings.otherService')}
            aria-label={t('carriers.settings.otherService')}
            onValueChange={(text) => setTyped(text)}
          />
          <Button type="submit" text={t('carriers.settings.addService')} disabled={!typed.trim()} />
        </form>
      </Section>
    </div>
  )
}

function CustomActions({ carrier }: { carrier: CarrierView }): ReactElement {
  const { t } = useTranslator()
  const save = useAction('carriers.saveCustom')
  const [dialog, setDialog] = useState<'edit' | 'remove'>()
  const close = (): void => setDialog(undefined)
  const { partner_id, partner_name: name, color } = carrier
  return (
    <>
      <Button
        variant="minimal"
        intent="danger"
        text={t('common.delete')}
        onClick={() => setDialog('remove')}
      />
      <Button text={t('carriers.settings.editCustom')} onClick={() => setDialog('edit')} />
      {dialog === 'edit' && <CustomDialog carrier={carrier} onClose={close} />}
      {dialog === 'remove' && (
        <Confirm
          question={t('carriers.settings.confirmRemove', { name })}
          action={t('common.delete')}
          onConfirm={() => save.run({ partner_id, name, color: color ?? '', is_removed: true })}
          onClose={close}
        />
      )}
    </>
  )
}

export function CarrierPanel({ carrier, onClose }: { carrier: CarrierView; onClose(): void }): ReactElement {
  const { t } = useTranslator()
  const saveAccount = useAction('carriers.saveAccount')
  const { partner_id, partner_name } = carrier
  const heading = (
    <h2 className="carrier-title">
      <CarrierName partner_id={partner_id} carrier_name={partner_name} />
    </h2>
  )
  const footer = carrier.kind === 'custom' && <CustomActions carrier={carrier} />
  return (
    <SidePanel label={partner_name} heading={heading} footer={footer} onClose={onClose}>
      <EditableList
        title={t('carriers.settings.accountsTitle')}
        action={
          <ExportListButton
            isCompact
            list="carriers.accounts"
            input={{ partner_id }}
            title={t('carriers.settings.accountsTitle')}
          />
        }
        hint={t('carriers.settings.accountsHint')}
        addText={t('carriers.settings.addAccount')}
        items={carrier.accounts.filter((account) => !account.is_removed)}
        keyOf={(account) => account.id}
        cells={(account) => (
          <>
            <td>
              {account.name}{' '}
              {account.is_default && <Badge tone="accent">{t('carriers.settings.isDefault')}</Badge>}
            </td>
            <td className="muted digits">{account.customer_code}</td>
          </>
        )}
        dialog={(account, close) => <AccountDialog carrier={carrier} account={account} onClose={close} />}
        onRemove={(account) => saveAccount.run({ ...account, partner_id, is_removed: true })}
      />
      <Services carrier={carrier} />
    </SidePanel>
  )
}
