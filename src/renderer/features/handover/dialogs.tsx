import { fieldRefusal } from '@shared/failure'
import { HandoverStatus } from '@shared/handover'
import type { ReactElement } from 'react'
import { useForm } from 'react-hook-form'
import { call } from '../../app/api'
import { useTranslator } from '../../app/translator'
import { FormDialog } from '../../ui/FormDialog'
import { TextField } from '../../ui/form'
import { playSound } from '../packing/sounds'
import type { HandoverView } from './PilePane'

interface DialogProps {
  handover: HandoverView
  onClose(): void
}

export function DriverDialog({ handover, onClose }: DialogProps): ReactElement {
  const { t } = useTranslator()
  const defaultValues = { driver_count: '', driver_name: '', driver_phone: '', note: '' }
  const form = useForm({ defaultValues })

  async function handOver({ driver_count, ...driver }: typeof defaultValues): Promise<void> {
    const count = driver_count.trim()
    if (!/^\d{0,6}$/.test(count)) throw fieldRefusal('driver_count', 'handover.errors.notACount')
    await call('handovers.handOver', {
      handover_id: handover.id,
      driver_count: count ? Number(count) : undefined,
      ...driver,
    })
    playSound('packed')
  }

  return (
    <FormDialog
      title={t('handover.handOverTitle', { boxes: handover.boxes })}
      form={form}
      saveText={t('handover.confirmHandOver')}
      onSave={handOver}
      onClose={onClose}
    >
      {handover.unscanned_count > 0 && (
        <p className="notice tone-warn">{t('handover.leftBehind', { orders: handover.unscanned_count })}</p>
      )}
      <TextField
        control={form.control}
        name="driver_count"
        label={t('handover.driverCount')}
        hint={t('handover.driverCountHint')}
        autoFocus
      />
      <TextField control={form.control} name="driver_name" label={t('handover.driverName')} />
      <TextField control={form.control} name="driver_phone" label={t('handover.driverPhone')} />
      <TextField control={form.control} name="note" label={t('common.note')} />
    </FormDialog>
  )
}

export function CancelDialog({ handover, onClose }: DialogProps): ReactElement {
  const { t } = useTranslator()
  const form = useForm({ defaultValues: { reason: '' } })
  return (
    <FormDialog
      title={t('handover.cancel')}
      form={form}
      onSave={({ reason }) => call('handovers.cancel', { handover_id: handover.id, reason })}
      onClose={onClose}
    >
      <p>
        {t(handover.status === HandoverStatus.Waiting ? 'handover.cancelWaiting' : 'handover.cancelShipping')}
      </p>
      <TextField control={form.control} name="reason" label={t('returns.reason')} autoFocus />
    </FormDialog>
  )
}
