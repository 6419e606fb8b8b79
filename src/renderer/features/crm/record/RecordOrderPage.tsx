import { Search } from '@blueprintjs/icons'
import type { TableView } from '@core/crm/design/describe'
import type { ListedRecord } from '@core/crm/listing/rows'
import type { ShopSettings } from '@core/shop/settings'
import type { AddressFields } from '@shared/address'
import { FieldType } from '@shared/crm/fields'
import { crmLink } from '@shared/crm/links'
import { hidesPhones } from '@shared/departments'
import { OrderSource } from '@shared/order-sources'
import { type ReactElement, useState } from 'react'
import { useForm } from 'react-hook-form'
import { useNavigate } from 'react-router'
import { call, type ResultOf, useRead } from '../../../app/api'
import { useSession } from '../../../app/session'
import { useTranslator } from '../../../app/translator'
import { EmptyState } from '../../../ui/EmptyState'
import { showFailure, showSuccess } from '../../../ui/toasts'
import { noteOwnOrder } from '../../notifications/use-gathering'
import { changedKeys } from '../../orders/editor/combine'
import { blankDraft, type Draft, toOrderInput } from '../../orders/editor/draft'
import { type DraftSlot, forgetDraft, storeDraft, storedDraft } from '../../orders/editor/draft-store'
import { OrderForm } from '../../orders/editor/OrderForm'
import { promotionChoices } from '../../orders/editor/promotions'
import { useCrmAddress } from '../use-crm-address'
import { associationsTo, fieldForOrder, linkedIds } from './ordering'

interface RecordOrderProps {
  table: TableView
  record: ListedRecord
  customer: NonNullable<ResultOf<'customers.profile'>> | undefined
  warehouses: { id: string; is_default: boolean }[]
  settings: ShopSettings
}

/** The record's own phone and address come before those of its customer. */
function buyerOf({ table, record, customer }: RecordOrderProps): Partial<Draft> {
  const firstOf = (type: FieldType): unknown =>
    record.values[table.fields.find((field) => field.type === type && field.id in record.values)?.id ?? '']
  return {
    bill_full_name: customer?.name ?? record.title,
    bill_phone_number: String(firstOf(FieldType.Phone) ?? customer?.phone ?? ''),
    bill_email: String(firstOf(FieldType.Email) ?? customer?.email ?? ''),
    ...((firstOf(FieldType.Address) as AddressFields | undefined) ?? customer?.addresses[0]),
  }
}

/** The record gains the order, and its buyer if it had no customer. */
async function linkOrder({ table, record }: RecordOrderProps, order_id: string): Promise<void> {
  const [ofOrders, [ofCustomer]] = [fieldForOrder(table, record), associationsTo('customers', table)]
  if (!ofOrders) return
  const { customer_id } = (await call('orders.detail', { order_id })).order
  const values = {
    [ofOrders.id]: [...linkedIds(record, ofOrders), order_id],
    ...(ofCustomer &&
      customer_id &&
      linkedIds(record, ofCustomer).length === 0 && { [ofCustomer.id]: [customer_id] }),
  }
  await call('crm.updateRecords', { record_ids: [record.id], values })
}

function RecordOrder(props: RecordOrderProps): ReactElement {
  const { table, record, warehouses, settings } = props
  const { t } = useTranslator()
  const { user, shop } = useSession()
  const navigate = useNavigate()
  const slot: DraftSlot = `crm:${record.id}`
  const [filled] = useState(() =>
    blankDraft({
      warehouse_id: warehouses.find((warehouse) => warehouse.is_default)?.id ?? '',
      assignee_id: user.id,
      source: OrderSource.Crm,
      ...buyerOf(props),
      // A masked number cannot be saved.
      ...(hidesPhones(user) && { bill_phone_number: '' }),
    }),
  )
  const [defaultValues] = useState(() => {
    const stored = storedDraft(slot)?.draft
    return stored && warehouses.some(({ id }) => id === stored.warehouse_id) ? stored : filled
  })
  const form = useForm<Draft>({ defaultValues })

  function finish(): void {
    forgetDraft(slot)
    void navigate(crmLink(table.id, record.id))
  }

  async function save(draft: Draft): Promise<void> {
    const promotions = await promotionChoices(draft, undefined, shop)
    const order = await call('orders.create', { ...toOrderInput(draft), promotions }, { id: draft.id })
    noteOwnOrder(order.id)
    showSuccess(t('orders.editor.created', { number: order.display_id }))
    await linkOrder(props, order.id).catch(showFailure)
    finish()
  }

  return (
    <OrderForm
      form={form}
      settings={settings}
      title={t('crm.record.orderFor', { name: record.title })}
      hasChanges={() => changedKeys(filled, form.getValues()).length > 0}
      onChange={(draft) => storeDraft(slot, { draft })}
      onSave={save}
      onDiscard={finish}
    />
  )
}

/** An order that starts from a record, has the CRM as its source, and is linked back to the record. */
export default function RecordOrderPage(): ReactElement | null {
  const { t } = useTranslator()
  const { recordId = '' } = useCrmAddress()
  const { data: warehouses } = useRead('stock.listWarehouses', {})
  const { data: settings } = useRead('shop.settings', {})
  const { data: record, isError } = useRead('crm.record', { record_id: recordId }, { quiet: true })
  const table = useRead('crm.tables', {}).data?.find(({ id }) => id === record?.table_id)
  const [customerId] =
    table && record ? associationsTo('customers', table).flatMap((field) => linkedIds(record, field)) : []
  const profile = useRead(
    'customers.profile',
    { id: customerId ?? '' },
    { enabled: customerId !== undefined },
  )
  if (isError || record === null) return <EmptyState icon={<Search />} title={t('crm.errors.noRecord')} />
  if (!warehouses || !settings || !record || !table || profile.isLoading) return null
  return (
    <RecordOrder
      key={record.id}
      {...{ table, record, warehouses, settings }}
      customer={profile.data ?? undefined}
    />
  )
}
