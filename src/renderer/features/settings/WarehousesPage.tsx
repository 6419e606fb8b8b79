import { useAction } from '../../ui/use-action'
import { ExportListButton } from '../exporting/ExportButton'
import { type Warehouse, WarehouseDialog } from '../warehouses/WarehouseDialog'
import './settings.css'
import { Button } from '@blueprintjs/core'
import { Plus } from '@blueprintjs/icons'
import { MISSING_VALUE } from '@shared/display'
import { type ReactElement, useState } from 'react'
import { useRead } from '../../app/api'
import { useTranslator } from '../../app/translator'
import { Badge } from '../../ui/labels'
import { Page } from '../../ui/Page'

export default function WarehousesPage(): ReactElement {
  const { t, quantity } = useTranslator()
  const { data: warehouses } = useRead('stock.listWarehouses', { with_closed: true })
  const closing = useAction('stock.closeWarehouse')
  const { data: totals } = useRead('inventory.warehouseTotals', {})
  const [editing, setEditing] = useState<Partial<Warehouse>>()

  function renderRow(warehouse: Warehouse): ReactElement {
    const held = totals?.find((total) => total.warehouse_id === warehouse.id)
    return (
      <tr key={warehouse.id}>
        <td>
          <b>{warehouse.name}</b>{' '}
          {warehouse.is_default && <Badge tone="accent">{t('settings.warehouses.default')}</Badge>}
          {warehouse.is_affiliate && <Badge tone="moving">{t('warehouses.affiliate.title')}</Badge>}
          {warehouse.is_closed && <Badge tone="plain">{t('warehouses.closed')}</Badge>}
        </td>
        <td>{warehouse.custom_id}</td>
        <td className="muted">{warehouse.full_address || MISSING_VALUE}</td>
        <td className="figure">{totals && quantity(held?.variations ?? 0)}</td>
        <td className="figure">{totals && quantity(held?.quantity ?? 0)}</td>
        <td className="figure">
          {!warehouse.is_default && (
            <Button
              variant="minimal"
              text={t(warehouse.is_closed ? 'warehouses.reopen' : 'warehouses.close')}
              onClick={() => closing.run({ id: warehouse.id, is_closed: !warehouse.is_closed })}
            />
          )}{' '}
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
    <Page
      title={t('common.nav.warehouses')}
      actions={
        <>
          <ExportListButton list="stock.listWarehouses" input={{}} title={t('common.nav.warehouses')} />
          {actions}
        </>
      }
      scrolls
    >
      <table className="lines warehouse-list">
        <thead>
          <tr>
            <th>{t('settings.warehouses.name')}</th>
            <th>{t('warehouses.code')}</th>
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
