import { Button } from '@blueprintjs/core'
import { sum } from '@shared/arithmetic'
import { unique } from '@shared/collections'
import type { ReactElement } from 'react'
import { useForm, useWatch } from 'react-hook-form'
import { call, type ResultOf, useRead } from '../../../app/api'
import { useTranslator } from '../../../app/translator'
import { CheckField, SelectField } from '../../../ui/choice-fields'
import { FormDialog } from '../../../ui/FormDialog'
import { QuantityField } from '../../../ui/form'
import { useAction } from '../../../ui/use-action'

interface BatchDialogProps {
  station: ResultOf<'packing.station'>
  onClaimed(): void
  onClose(): void
}

function Holders({
  held,
  packer_id,
}: {
  held: ResultOf<'packing.batches'>['held']
  packer_id: string
}): ReactElement {
  const { t, dateTime } = useTranslator()
  const release = useAction('packing.release')
  const takeOver = useAction('packing.takeOver')
  return (
    <table className="lines pack-holders" aria-label={t('packing.batch.held')}>
      <thead>
        <tr>
          <th colSpan={3}>{t('packing.batch.held')}</th>
        </tr>
      </thead>
      <tbody>
        {held.map(({ packer_id: holder_id, name, count, since }) => (
          <tr key={holder_id}>
            <td>
              <b>{name}</b> <small className="muted">{dateTime(since)}</small>
            </td>
            <td className="figure">{t('packing.orders', { count })}</td>
            <td className="figure">
              {holder_id !== packer_id && (
                <Button
                  size="small"
                  text={t('packing.batch.takeOver')}
                  onClick={() => takeOver.run({ holder_id, packer_id })}
                />
              )}{' '}
              <Button
                size="small"
                text={t('packing.batch.release')}
                onClick={() => release.run({ holder_id, packer_id })}
              />
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  )
}

interface Claim {
  count: number
  warehouse_id: string | null
  carrier_name: string | null
  prints_pick_list: boolean
  prints_labels: boolean
}

export function BatchDialog({ station, onClaimed, onClose }: BatchDialogProps): ReactElement {
  const { t } = useTranslator()
  const { packer, batch_size, prints_pick_list, prints_labels } = station
  const { held = [], free = [] } = useRead('packing.batches', {}).data ?? {}
  const { data: warehouses = [] } = useRead('stock.listWarehouses', {})
  const form = useForm<Claim>({
    defaultValues: {
      count: batch_size,
      warehouse_id: null,
      carrier_name: null,
      prints_pick_list,
      prints_labels,
    },
  })
  const { control } = form
  const [warehouseId, carrier] = useWatch({ control, name: ['warehouse_id', 'carrier_name'] })
  const matching = free.filter(
    (group) =>
      (warehouseId ?? group.warehouse_id) === group.warehouse_id &&
      (carrier ?? group.carrier_name) === group.carrier_name,
  )
  const any = { value: null, label: t('packing.batch.any') }

  async function claim({ count, warehouse_id, carrier_name, ...prints }: Claim): Promise<void> {
    const filter = { warehouse_id: warehouse_id ?? undefined, carrier_name: carrier_name ?? undefined }
    await call('packing.claim', { count, ...filter, ...prints, packer_id: packer.id })
    await call('packing.updateStation', { batch_size: count, ...prints })
    onClaimed()
  }

  return (
    <FormDialog
      title={t('packing.batch.title', { name: packer.name })}
      saveText={t('packing.batch.claim')}
      form={form}
      onSave={claim}
      onClose={onClose}
    >
      <QuantityField
        control={control}
        name="count"
        label={t('packing.batch.size')}
        hint={t('packing.batch.free', { count: sum(matching, (group) => group.count) })}
        autoFocus
      />
      {warehouses.length > 1 && (
        <SelectField<Claim, string | null>
          control={control}
          name="warehouse_id"
          label={t('common.warehouse')}
          choices={[any, ...warehouses.map(({ id, name }) => ({ value: id, label: name }))]}
        />
      )}
      <SelectField<Claim, string | null>
        control={control}
        name="carrier_name"
        label={t('packing.batch.carrier')}
        choices={[
          any,
          ...unique(free.map((group) => group.carrier_name)).map((name) => ({
            value: name,
            label: name || t('packing.batch.noCarrier'),
          })),
        ]}
      />
      <CheckField control={control} name="prints_pick_list" label={t('packing.batch.printsPickList')} />
      <CheckField control={control} name="prints_labels" label={t('packing.batch.printsLabels')} />
      {held.length > 0 && <Holders held={held} packer_id={packer.id} />}
    </FormDialog>
  )
}
