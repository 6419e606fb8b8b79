import { Button } from '@blueprintjs/core'
import { BanCircle, Edit, GitMerge, Search, Trash } from '@blueprintjs/icons'
import type { CustomerRow } from '@core/customers/listing'
import { Can } from '@shared/permissions'
import { type ReactElement, useState } from 'react'
import { useRead } from '../../../app/api'
import { useMay } from '../../../app/session'
import { useTranslator } from '../../../app/translator'
import { Confirm } from '../../../ui/Confirm'
import { EmptyState } from '../../../ui/EmptyState'
import { SidePanel } from '../../../ui/SidePanel'
import { useAction } from '../../../ui/use-action'
import { CallsSection } from '../../calls/CallsSection'
import { RelatedRecords } from '../../crm/record/RelatedRecords'
import { ConversationsSection } from '../../inbox/ConversationLinks'
import { CustomerPriceList } from '../../price-lists/CustomerPriceList'
import { CustomerRewards } from '../../rewards/CustomerRewards'
import { CustomerPackages } from '../../service-packages/sections'
import { InModule } from '../../settings/InModule'
import { CustomerName } from '../badges'
import { CustomerDialog } from '../editor/CustomerDialog'
import { LevelChoice } from '../levels/LevelChoice'
import { BlockDialog } from './BlockDialog'
import { History } from './History'
import { MergeDialog } from './MergeDialog'
import { Notes } from './Notes'
import { Addresses, BlockNotice, Contacts, Duplicates, Figures } from './sections'

type OpenDialog = { kind: 'edit' | 'block' | 'remove' | 'merge'; other?: CustomerRow }

interface CustomerPanelProps {
  id: string
  /** Opens another customer, or without an id closes the panel. */
  onOpen(id?: string): void
}

export function CustomerPanel({ id, onOpen }: CustomerPanelProps): ReactElement {
  const { t } = useTranslator()
  const { data: customer } = useRead('customers.profile', { id })
  const mayEdit = useMay(Can.UpdateCustomers)
  const mayDelete = useMay(Can.DeleteCustomers)
  const mayMerge = mayEdit && mayDelete
  const unblocking = useAction('customers.unblock')
  const removing = useAction('customers.remove')
  const [dialog, setDialog] = useState<OpenDialog>()
  const close = (): void => setDialog(undefined)

  const footer = customer && (mayEdit || mayDelete) && (
    <div className="row grow">
      {mayDelete && customer.order_count + customer.canceled_count === 0 && (
        <Button
          variant="minimal"
          icon={<Trash />}
          text={t('customers.profile.remove')}
          onClick={() => setDialog({ kind: 'remove' })}
        />
      )}
      <span className="grow" />
      {mayMerge && (
        <Button
          icon={<GitMerge />}
          text={t('customers.merge.with')}
          onClick={() => setDialog({ kind: 'merge' })}
        />
      )}
      {mayEdit && (
        <>
          {customer.blocked_at === null ? (
            <Button
              icon={<BanCircle />}
              text={t('customers.block.action')}
              onClick={() => setDialog({ kind: 'block' })}
            />
          ) : (
            <Button text={t('customers.block.lift')} onClick={() => unblocking.run({ id })} />
          )}
          <Button
            intent="primary"
            icon={<Edit />}
            text={t('common.edit')}
            onClick={() => setDialog({ kind: 'edit' })}
          />
        </>
      )}
    </div>
  )
  const heading = customer && (
    <h2 className="customer-heading ellipsis">
      <CustomerName name={customer.name} />
    </h2>
  )
  return (
    <SidePanel
      label={t('customers.profile.title')}
      heading={heading}
      footer={footer}
      onClose={() => onOpen()}
    >
      {customer === null && (
        <EmptyState icon={<Search />} title={t('common.noResults')} hint={t('customers.errors.notFound')} />
      )}
      {customer && (
        <>
          <BlockNotice customer={customer} />
          <Contacts customer={customer} />
          <Figures customer={customer} />
          <Duplicates
            customer={customer}
            onMerge={mayMerge ? (other) => setDialog({ kind: 'merge', other }) : undefined}
          />
          <Addresses customer={customer} />
          <LevelChoice customer={customer} />
          <CustomerPriceList customerId={id} />
          <CustomerRewards customerId={id} />
          <CallsSection subject={{ customer_id: id }} />
          <CustomerPackages customerId={id} />
          <InModule name="crm">
            <RelatedRecords target="customers" id={id} />
          </InModule>
          <Notes customer={customer} />
          <ConversationsSection customer_id={id} />
          <History customerId={id} />
          {dialog?.kind === 'edit' && <CustomerDialog customer={customer} onClose={close} />}
          {dialog?.kind === 'block' && <BlockDialog customerId={id} onClose={close} />}
          {dialog?.kind === 'merge' && (
            <MergeDialog customer={customer} suggested={dialog.other} onMerged={onOpen} onClose={close} />
          )}
          {dialog?.kind === 'remove' && (
            <Confirm
              question={t('customers.profile.removeQuestion')}
              action={t('customers.profile.remove')}
              onConfirm={() => removing.run({ id }).then((removed) => removed && onOpen())}
              onClose={close}
            />
          )}
        </>
      )}
    </SidePanel>
  )
}
