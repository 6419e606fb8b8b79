import { Button, FormGroup, InputGroup, SegmentedControl } from '@blueprintjs/core'
import { Refresh } from '@blueprintjs/icons'
import { CONNECTIONS, type Connection, FLOW_CONTROLS, PRINTER_BAUD_RATES } from '@shared/printer-target'
import type { ReactElement } from 'react'
import { type UseFormReturn, useWatch } from 'react-hook-form'
import { useRead } from '../../app/api'
import { useTranslator } from '../../app/translator'
import { SelectField } from '../../ui/choice-fields'
import { Field, TextField } from '../../ui/form'
import { NumberField } from './NumberField'
import type { PrinterValues } from './printer-form'

interface ConnectionFieldsProps {
  form: UseFormReturn<PrinterValues>
  /** Someone chose a printer that this computer knows by the name. */
  onFound(name: string): void
}

const EXAMPLES = { system: '', serial: 'COM3', device: '/dev/usb/lp0' }

function FoundField({
  form,
  onFound,
  connection,
}: ConnectionFieldsProps & { connection: keyof typeof EXAMPLES }): ReactElement {
  const { t } = useTranslator()
  const { data, isFetching, refetch } = useRead('printing.discover', {})
  const found = data?.[connection] ?? []
  const name = connection === 'system' ? 'queue' : 'path'
  const chosen = useWatch({ control: form.control, name })
  const lookAgain = (
    <Button
      variant="minimal"
      icon={<Refresh />}
      text={t('printing.settings.lookAgain')}
      loading={isFetching}
      onClick={() => refetch()}
    />
  )
  return (
    <>
      <Field<PrinterValues, string>
        control={form.control}
        name={name}
        label={t(`printing.settings.address.${connection}`)}
        placeholder={EXAMPLES[connection]}
        hint={data && found.length === 0 ? t(`printing.settings.noneFound.${connection}`) : undefined}
      >
        {({ onValueChange, ...binding }) => (
          <InputGroup
            {...binding}
            autoComplete="off"
            rightElement={lookAgain}
            onValueChange={(text) => onValueChange(text)}
          />
        )}
      </Field>
      {found.length > 0 && (
        <div className="printers-found">
          {found.map(({ value, label }) => (
            <Button
              key={value}
              active={value === chosen}
              text={connection === 'system' ? label : `${value} ${label}`}
              onClick={() => {
                form.setValue(name, value, { shouldValidate: true })
                onFound(label)
              }}
            />
          ))}
        </div>
      )}
    </>
  )
}

export function ConnectionFields({ form, onFound }: ConnectionFieldsProps): ReactElement {
  const { t } = useTranslator()
  const { control } = form
  const connection = useWatch({ control, name: 'connection' })
  const hasDeviceFiles = useRead('printing.discover', {}).data?.has_device_files
  const offered = CONNECTIONS.filter((one) => one !== 'device' || hasDeviceFiles || connection === one)
  return (
    <>
      <FormGroup label={t('printing.settings.connection')}>
        <SegmentedControl
          fill
          value={connection}
          options={offered.map((value) => ({ value, label: t(`printing.connections.${value}`) }))}
          onValueChange={(value) => {
            form.setValue('connection', value as Connection)
            form.clearErrors()
          }}
        />
      </FormGroup>
      {connection === 'network' ? (
        <div className="printer-fields is-address">
          <TextField
            control={control}
            name="host"
            label={t('printing.settings.host')}
            placeholder="192.168.1.50"
            hint={t('printing.settings.hostHint')}
          />
          <NumberField control={control} name="port" label={t('printing.settings.port')} />
        </div>
      ) : (
        <FoundField key={connection} form={form} connection={connection} onFound={onFound} />
      )}
      {connection === 'serial' && (
        <div className="printer-fields">
          <SelectField
            control={control}
            name="baud_rate"
            label={t('printing.settings.baudRate')}
            choices={PRINTER_BAUD_RATES.map((value) => ({ value, label: String(value) }))}
          />
          <SelectField
            control={control}
            name="flow_control"
            label={t('printing.settings.flowControl')}
            choices={FLOW_CONTROLS.map((value) => ({ value, label: t(`printing.flowControls.${value}`) }))}
          />
        </div>
      )}
    </>
  )
}
