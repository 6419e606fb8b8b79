import { fieldRefusal } from '@shared/failure'
import { parseQuantity } from '@shared/quantity'
import type { ReactElement } from 'react'
import { useForm } from 'react-hook-form'
import { call, type ResultOf } from '../../../app/api'
import { useSession } from '../../../app/session'
import { useTranslator } from '../../../app/translator'
import { FormDialog } from '../../../ui/FormDialog'
import { TextField } from '../../../ui/form'
import { ProductImage } from '../../../ui/labels'
import { showSuccess } from '../../../ui/toasts'
import { benchActions } from '../bench-store'

interface CountDialogProps {
  task: ResultOf<'packing.counts'>[number]
  packerId: string
  onClose(): void
}

export function CountDialog({ task, packerId, onClose }: CountDialogProps): ReactElement {
  const { t } = useTranslator()
  const { shop } = useSession()
  // Text, and empty: a number field reads nothing as 0, and a stray Enter would write the stock off.
  const form = useForm({ defaultValues: { counted: '' } })

  async function settle(values: { counted: string }): Promise<void> {
    const counted = values.counted.trim() ? parseQuantity(values.counted, shop) : null
    if (counted === null) throw fieldRefusal('counted', 'errors.notAQuantity', { example: 12 })
    const { order_ids } = await call('packing.settleCount', {
      task_id: task.id,
      counted,
      packer_id: packerId,
    })
    showSuccess(t('packing.count.settled', { count: order_ids.length }))
    await benchActions.dismiss()
  }

  return (
    <FormDialog title={t('packing.count.title')} form={form} onSave={settle} onClose={onClose}>
      <div className="row pack-counted">
        <ProductImage imageId={task.image_id} size={72} />
        <div className="grow">
          {task.name} <b>{task.variation_name}</b>
          <small className="muted">
            {[task.code, task.warehouse_name, t(`packing.parkReasons.${task.reason}`)].join(' · ')}
          </small>
        </div>
        {task.shelf && <span className="pack-shelf">{task.shelf}</span>}
      </div>
      <TextField
        control={form.control}
        name="counted"
        label={t('packing.count.counted')}
        hint={t('packing.count.hint', { quantity: task.expected })}
        autoFocus
      />
    </FormDialog>
  )
}
