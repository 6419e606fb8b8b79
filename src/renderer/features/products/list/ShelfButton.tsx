import { Button } from '@blueprintjs/core'
import { Can } from '@shared/permissions'
import { type ReactElement, useState } from 'react'
import { useForm } from 'react-hook-form'
import { call, useRead } from '../../../app/api'
import { useMay } from '../../../app/session'
import { useTranslator } from '../../../app/translator'
import { FormDialog } from '../../../ui/FormDialog'
import { TextField } from '../../../ui/form'

interface Place {
  variationId: string
  warehouse: { id: string; name: string }
}

type Shelved = Place & { shelf: string }

function ShelfDialog({
  variationId,
  warehouse,
  shelf,
  onClose,
}: Shelved & { onClose(): void }): ReactElement {
  const { t } = useTranslator()
  const form = useForm({ defaultValues: { shelf } })
  return (
    <FormDialog
      title={t('packing.shelf.in', { warehouse: warehouse.name })}
      form={form}
      onSave={(values) =>
        call('shelves.set', { variation_id: variationId, warehouse_id: warehouse.id, ...values })
      }
      onClose={onClose}
    >
      <TextField
        control={form.control}
        name="shelf"
        label={t('packing.shelf.title')}
        hint={t('packing.shelf.hint')}
        autoFocus
      />
    </FormDialog>
  )
}

/** A variation's shelf in one warehouse, and the way to change it. */
export function ShelfButton(place: Place): ReactElement {
  const { t } = useTranslator()
  const { data: shelves } = useRead('shelves.ofVariation', { variation_id: place.variationId })
  // It keeps its own variation, so that a scan cannot turn a half-typed dialog on another one.
  const [editing, setEditing] = useState<Shelved>()
  const shelf = shelves?.find((one) => one.warehouse_id === place.warehouse.id)?.shelf ?? ''
  if (!useMay(Can.ManageStock)) return <span className="digits">{shelf}</span>
  return (
    <>
      <Button
        size="small"
        variant="minimal"
        intent="primary"
        text={shelf || t('packing.shelf.set')}
        title={t('packing.shelf.in', { warehouse: place.warehouse.name })}
        onClick={() => setEditing({ ...place, shelf })}
      />
      {editing && <ShelfDialog {...editing} onClose={() => setEditing(undefined)} />}
    </>
  )
}
