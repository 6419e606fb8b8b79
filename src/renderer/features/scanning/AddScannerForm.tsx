import { Button, HTMLSelect } from '@blueprintjs/core'
import { Refresh } from '@blueprintjs/icons'
import type { ReactElement } from 'react'
import { useForm } from 'react-hook-form'
import { call, useRead } from '../../app/api'
import { useTranslator } from '../../app/translator'
import { Field, FormError, showInForm, TextField } from '../../ui/form'

const BAUD_RATES = [1200, 2400, 4800, 9600, 19_200, 38_400, 57_600, 115_200]

interface Values {
  path: string
  baud_rate: number
}

export function AddScannerForm(): ReactElement {
  const { t } = useTranslator()
  const ports = useRead('scanners.ports', {})
  const form = useForm<Values>({ defaultValues: { path: '', baud_rate: 9600 } })
  const { control, formState } = form

  async function add(values: Values): Promise<void> {
    const { vendor_id, product_id, serial_number } =
      ports.data?.find((port) => port.path === values.path) ?? {}
    try {
      await call('scanners.add', { ...values, vendor_id, product_id, serial_number })
      form.reset()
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
            onClick={() => form.setValue('path', path)}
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
        <Button type="submit" intent="primary" text={t('scanning.add')} disabled={formState.isSubmitting} />
      </div>
      <FormError message={formState.errors.root?.message} />
    </form>
  )
}
