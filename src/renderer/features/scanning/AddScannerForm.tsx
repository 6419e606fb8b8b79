import { Button, HTMLSelect } from '@blueprintjs/core'
import { Refresh } from '@blueprintjs/icons'
import { DEVICE_KINDS, type DeviceKind } from '@shared/scanning/scan'
import { WEIGHT_UNITS, type WeightUnit } from '@shared/scanning/weight'
import { type ReactElement, useState } from 'react'
import { useForm } from 'react-hook-form'
import { call, useRead } from '../../app/api'
import { useTranslator } from '../../app/translator'
import { SelectField } from '../../ui/choice-fields'
import { Field, FormError, showInForm, TextField } from '../../ui/form'

const BAUD_RATES = [1200, 2400, 4800, 9600, 19_200, 38_400, 57_600, 115_200]

interface Values {
  path: string
  baud_rate: number
  kind: DeviceKind
  unit: WeightUnit
}

export function AddScannerForm(): ReactElement {
  const { t } = useTranslator()
  const ports = useRead('scanners.ports', {})
  const form = useForm<Values>({ defaultValues: { path: '', baud_rate: 9600, kind: 'scanner', unit: 'kg' } })
  const kind = form.watch('kind')
  const [picked, setPicked] = useState<string>()
  const { control, formState } = form

  async function add(values: Values): Promise<void> {
    // A port that is typed in is kept by its name alone, unless it is known in full.
    const { vendor_id, product_id, serial_number } =
      ports.data?.find(
        (port) => port.path === values.path && (port.path === picked || (port.vendor_id && port.product_id)),
      ) ?? {}
    try {
      await call('scanners.add', { ...values, vendor_id, product_id, serial_number })
      form.reset()
      setPicked(undefined)
    } catch (error) {
      showInForm(form, error)
    }
  }

  return (
    <form className="card" onSubmit={form.handleSubmit(add)}>
      <div className="row scanner-ports">
        <span className="muted">
          {t(ports.data?.length === 0 ? 'scanning.noPorts' : 'scanning.foundPorts')}
        </span>
        {ports.data?.map(({ path, manufacturer }) => (
          <Button
            key={path}
            size="small"
            text={manufacturer ? `${path} · ${manufacturer}` : path}
            onClick={() => {
              form.setValue('path', path)
              setPicked(path)
            }}
          />
        ))}
        <Button
          size="small"
          variant="minimal"
          icon={<Refresh />}
          text={t('scanning.lookAgain')}
          onClick={() => ports.refetch()}
        />
      </div>
      <div className="scanner-fields">
        <SelectField
          control={control}
          name="kind"
          label={t('scanning.kind')}
          choices={DEVICE_KINDS.map((value) => ({ value, label: t(`scanning.kinds.${value}`) }))}
        />
        <TextField
          control={control}
          name="path"
          label={t('scanning.port')}
          placeholder={t('scanning.portExample')}
        />
        <Field<Values, number> control={control} name="baud_rate" label={t('scanning.baudRate')}>
          {({ id, value, onValueChange }) => (
            <HTMLSelect
              id={id}
              fill
              options={BAUD_RATES}
              value={value}
              onChange={(event) => onValueChange(Number(event.target.value))}
            />
          )}
        </Field>
        {kind === 'scale' && (
          <SelectField
            control={control}
            name="unit"
            label={t('scanning.unit')}
            choices={WEIGHT_UNITS.map((value) => ({ value, label: value }))}
          />
        )}
        <Button
          type="submit"
          intent="primary"
          text={t(`scanning.add.${kind}`)}
          disabled={formState.isSubmitting}
        />
      </div>
      {kind === 'scale' && <p className="muted">{t('scanning.scaleHint')}</p>}
      <FormError message={formState.errors.root?.message} />
    </form>
  )
}
