import { refusal } from '@shared/failure'
import { OrderStatus } from '@shared/order-status'
import type { ReactElement } from 'react'
import { useForm } from 'react-hook-form'
import { useTranslator } from '../../../../app/translator'
import { CheckField, CheckListField } from '../../../../ui/choice-fields'
import { FormDialog } from '../../../../ui/FormDialog'
import { Field } from '../../../../ui/form'
import { DocumentNumber, StatusBadge } from '../../../../ui/labels'
import type { Member } from '../../../staff/members'
import { TagSelect } from '../../../tags/tags'
import { type Mergeable, runBulk, runMerge } from './run-bulk'

interface BulkDialogProps {
  orderIds: string[]
  onClose(): void
}

export function TagDialog({ orderIds, onClose }: BulkDialogProps): ReactElement {
  const { t } = useTranslator()
  const form = useForm<Record<'add' | 'remove', string[]>>({ defaultValues: { add: [], remove: [] } })
  return (
    <FormDialog
      title={t('orderList.bulk.tagTitle', { count: orderIds.length })}
      form={form}
      onClose={onClose}
      onSave={async (tags) => void runBulk(orderIds, { type: 'tag', ...tags })}
    >
      {(['add', 'remove'] as const).map((name) => (
        <Field<Record<typeof name, string[]>, string[]>
          key={name}
          control={form.control}
          name={name}
          label={t(`orderList.bulk.tags.${name}`)}
        >
          {({ id, value, onValueChange }) => (
            <TagSelect
              placeholder={t('orderList.bulk.chooseTags')}
              id={id}
              value={value}
              onValueChange={onValueChange}
            />
          )}
        </Field>
      ))}
    </FormDialog>
  )
}

export function RotateDialog({
  orderIds,
  onClose,
  staff,
}: BulkDialogProps & { staff: Member[] }): ReactElement {
  const { t } = useTranslator()
  const form = useForm({ defaultValues: { user_ids: staff.map(({ id }) => id), keep_assigned: true } })
  return (
    <FormDialog
      title={t('orderList.bulk.rotateTitle', { count: orderIds.length })}
      form={form}
      onClose={onClose}
      onSave={async (choice) => {
        if (choice.user_ids.length === 0) throw refusal('orderList.errors.nobodyOnShift')
        void runBulk(orderIds, { type: 'rotate', ...choice })
      }}
    >
      <p className="muted">{t('orderList.bulk.rotateHint')}</p>
      <CheckListField
        control={form.control}
        name="user_ids"
        label={t('orderList.bulk.onShift')}
        choices={staff.map(({ id, name }) => ({ value: id, label: name }))}
      />
      <CheckField control={form.control} name="keep_assigned" label={t('orderList.bulk.keepAssigned')} />
    </FormDialog>
  )
}

export function MergeDialog({ groups, apart, onClose }: Mergeable & { onClose(): void }): ReactElement {
  const { t } = useTranslator()
  const form = useForm({ defaultValues: { shipsOnce: true } })
  return (
    <FormDialog
      title={t('orderList.bulk.mergeTitle', { orders: groups.flat().length, count: groups.length })}
      form={form}
      onClose={onClose}
      isWide
      onSave={async ({ shipsOnce }) => void runMerge(groups, shipsOnce)}
    >
      <p>{t('orderList.bulk.mergeHint')}</p>
      <div className="bulk-preview">
        <table className="lines">
          <tbody>
            {[...apart, ...groups.flat()].map((order, index) => (
              <tr key={order.id}>
                <td>
                  <DocumentNumber number={order.display_id} />
                </td>
                <td>
                  <StatusBadge status={order.status} />
                </td>
                <td>{order.bill_full_name}</td>
                <td>
                  {order.full_address}
                  {index < apart.length && <div className="text-bad">{t('orderList.bulk.mergeApart')}</div>}
                </td>
              </tr>
            ))}
          </tbody>
        </table>
      </div>
      {groups.flat().some((order) => order.status === OrderStatus.Restocking) && (
        <p className="notice tone-warn">{t('orders.merge.waits')}</p>
      )}
      <CheckField control={form.control} name="shipsOnce" label={t('orderList.bulk.shipsOnce')} />
    </FormDialog>
  )
}
