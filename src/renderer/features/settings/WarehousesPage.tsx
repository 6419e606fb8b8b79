import './settings.css'
import { Button } from '@blueprintjs/core'
import { Plus } from '@blueprintjs/icons'
import { MISSING_VALUE } from '@shared/display'
import { type ReactElement, useState } from 'react'
import { useForm } from 'react-hook-form'
import { call, type ResultOf, useRead } from '../../app/api'
import { useTranslator } from '../../app/translator'
import { CheckField } from '../../ui/choice-fields'
import { FormDialog } from '../../ui/FormDialog'
import { NoteField, TextField } from '../../ui/form'
import { Badge } from '../../ui/labels'
import { Page } from '../../ui/Page'

type Warehouse = ResultOf<'stock.listWarehouses'>[number]

interface WarehouseDialogProps {
  /** Empty for a new one. */
  warehouse: Partial<Warehouse>
  onClose(): void
}

function WarehouseDialog({ warehouse, onClose }: WarehouseDialogProps): ReactElement {
  const { t } = useTranslator()
  const { id, name = '', full_address = '' } = warehouse
  const form = useForm({ defaultValues: { name, full_address, make_default: false } })
  const { control } = form
  return (
    <FormDialog
      title={t(id ? 'settings.warehouses.edit' : 'settings.warehouses.add')}
      form={form}
      onClose={onClose}
      onSave={(values) => call('stock.saveWarehouse', { id, ...values })}
    >
      <TextField control={control} name="name" label={t('settings.warehouses.name')} autoFocus />
      <NoteField control={control} name="full_address" label={t('settings.address')} />
      {!warehouse.is_default && (
        <CheckField control={control} name="make_default" label={t('settings.warehouses.makeDefault')} />
      )}
    </FormDialog>
  )
}

export default function WarehousesPage(): ReactElement {
  const { t, quantity } = useTranslator()
  const { data: warehouses } = useRead('stock.listWarehouses', {})
  const { data: totals } = useRead('inventory.warehouseTotals', {})
  const [editing, setEditing] = useState<Partial<Warehouse>>()

  function renderRow(warehouse: Warehouse): ReactElement {
    const held = totals?.find((total) => total.warehouse_id === warehouse.id)
    return (
      <tr key={warehouse.id}>
        <td>
          <b>{warehouse.name}</b>{' '}
          {warehouse.is_default && <Badge tone="accent">{t('settings.warehouses.default')}</Badge>}
        </td>
        <td className="muted">{warehouse.full_address || MISSING_VALUE}</td>
        <td className="figure">{totals && quantity(held?.variations ?? 0)}</td>
        <td className="figure">{totals && quantity(held?.quantity ?? 0)}</td>
        <td className="figure">
          <Button text={t('common.edit')} onClick={() => setEditing(warehouse)} />
        </td>
      </tr>
    )
  }

  const actions = (
    <Button
      intent="primary"
      icon={<Plus />}
      text={t('settings.warehouses.add')}
      onClick={() => setEditing({})}
    />
  )
  return (
    <Page title={t('common.nav.warehouses')} actions={actions} scrolls>
      <table className="lines warehouse-list">
        <thead>
          <tr>
            <th>{t('settings.warehouses.name')}</th>
            <th>{t('settings.address')}</th>
            <th className="figure">{t('settings.warehouses.variations')}</th>
            <th className="figure">{t('common.onHand')}</th>
            <td />
          </tr>
        </thead>
        <tbody>{warehouses?.map(renderRow)}</tbody>
      </table>
      <p className="muted">{t('settings.warehouses.hint')}</p>
      {editing && <WarehouseDialog warehouse={editing} onClose={() => setEditing(undefined)} />}
    </Page>
  )
}
