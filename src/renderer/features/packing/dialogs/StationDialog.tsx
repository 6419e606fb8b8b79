import { unique } from '@shared/collections'
import { type ReactElement, useEffect, useState } from 'react'
import { useForm, useWatch } from 'react-hook-form'
import { call, type ResultOf, useRead } from '../../../app/api'
import { useTranslator } from '../../../app/translator'
import { CheckField, SelectField } from '../../../ui/choice-fields'
import { FormDialog } from '../../../ui/FormDialog'
import { QuantityField } from '../../../ui/form'
import { showFailure } from '../../../ui/toasts'
import { listCameras } from '../evidence/camera'

interface StationDialogProps {
  station: ResultOf<'packing.station'>
  onClose(): void
}

/** Who is packing here, and what evidence this station keeps. */
export function StationDialog({ station, onClose }: StationDialogProps): ReactElement {
  const { t } = useTranslator()
  const { packer, weighs, takes_photos, camera, photos_kept } = station
  const form = useForm({ defaultValues: { packer_id: packer.id, weighs, takes_photos, camera, photos_kept } })
  const { control } = form
  const takesPhotos = useWatch({ control, name: 'takes_photos' })
  const staff = useRead('staff.members', {}).data?.filter((member) => member.is_active) ?? [packer]
  const [cameras, setCameras] = useState<string[]>([])
  useEffect(() => {
    if (takesPhotos) listCameras().then((found) => setCameras(found.map((one) => one.label)), showFailure)
  }, [takesPhotos])
  return (
    <FormDialog
      title={t('packing.station.title')}
      form={form}
      onSave={(values) => call('packing.updateStation', values)}
      onClose={onClose}
    >
      <SelectField
        control={control}
        name="packer_id"
        label={t('packing.packer')}
        choices={staff.map(({ id, name }) => ({ value: id, label: name }))}
        autoFocus
      />
      <CheckField control={control} name="weighs" label={t('packing.station.weighs')} />
      <CheckField control={control} name="takes_photos" label={t('packing.station.takesPhotos')} />
      {takesPhotos && (
        <>
          <SelectField
            control={control}
            name="camera"
            label={t('packing.photo.camera')}
            choices={unique(['', camera, ...cameras]).map((name) => ({
              value: name,
              label: name || t('packing.station.firstCamera'),
            }))}
          />
          <QuantityField
            control={control}
            name="photos_kept"
            label={t('packing.station.photosKept')}
            hint={t('packing.station.photosKeptHint')}
          />
        </>
      )}
    </FormDialog>
  )
}
