import { Button, DialogBody, DialogFooter, FormGroup, HTMLSelect } from '@blueprintjs/core'
import { DOCUMENT_KINDS, type DocumentKind } from '@shared/printing'
import { type ReactElement, useId, useState } from 'react'
import { useForm } from 'react-hook-form'
import { useTranslator } from '../../app/translator'
import { CheckListField } from '../../ui/choice-fields'
import { Dialog } from '../../ui/Dialog'
import { FormError, showInForm, TextField } from '../../ui/form'
import { useAction } from '../../ui/use-action'
import { ConnectionFields } from './ConnectionFields'
import { ProfileFields } from './ProfileFields'
import { guessPreset, PRESET_NAMES, PRESETS, type PresetName } from './presets'
import {
  inputOf,
  type ListedPrinter,
  NO_ADDRESS,
  type PrinterValues,
  printerValues,
  profileValues,
} from './printer-form'

const FIRST_PRESET = 'label_100'
const LONGEST_NAME = 60

interface PrinterDialogProps {
  /** Absent for a new one. */
  printer?: ListedPrinter
  /** The documents that have no printer yet, which a new one is offered for. */
  unrouted: DocumentKind[]
  onTested(printerId: string): void
  onClose(): void
}

export function PrinterDialog({ printer, unrouted, onTested, onClose }: PrinterDialogProps): ReactElement {
  const { t } = useTranslator()
  const presetId = useId()
  const [preset, setPreset] = useState<PresetName | ''>(printer ? '' : FIRST_PRESET)
  const [isPresetChosen, setIsPresetChosen] = useState(Boolean(printer))

  function presetValues(name: PresetName): ReturnType<typeof profileValues> {
    const templates = printer?.templates ?? PRESETS[name].templates.filter((kind) => unrouted.includes(kind))
    return profileValues({ ...PRESETS[name], templates })
  }

  const form = useForm<PrinterValues>({
    defaultValues: printer
      ? printerValues(printer)
      : { name: '', connection: 'system', ...NO_ADDRESS, ...presetValues(FIRST_PRESET) },
  })
  const { control, formState } = form
  const save = useAction('printing.savePrinter')
  const test = useAction('printing.testPage')

  function applyPreset(name: PresetName): void {
    setPreset(name)
    const connection = PRESETS[name].language === 'driver' ? 'system' : form.getValues('connection')
    form.reset({ ...form.getValues(), ...presetValues(name), connection }, { keepDefaultValues: true })
  }

  function onFound(label: string): void {
    if (!form.getValues('name')) form.setValue('name', label.slice(0, LONGEST_NAME))
    const guess = guessPreset(label)
    if (guess && !isPresetChosen) applyPreset(guess)
  }

  async function submit(values: PrinterValues, thenTest: boolean): Promise<void> {
    const saved = await save.run(
      { ...inputOf(values), id: printer?.id },
      { onFailure: (error) => showInForm(form, error) },
    )
    if (!saved) return
    onClose()
    if (thenTest && (await test.run({ printer_id: saved.id }))) onTested(saved.id)
  }

  const actions = (
    <>
      <Button text={t('common.save')} onClick={form.handleSubmit((values) => submit(values, false))} />
      <Button
        type="submit"
        intent="primary"
        text={t('printing.settings.saveAndTest')}
        loading={save.isRunning}
      />
    </>
  )
  return (
    <Dialog
      isOpen
      className="printer-dialog"
      title={t(printer ? 'printing.settings.edit' : 'printing.settings.add')}
      canOutsideClickClose={false}
      onClose={onClose}
    >
      <form onSubmit={form.handleSubmit((values) => submit(values, true))}>
        <DialogBody className="printer-form">
          <div>
            <ConnectionFields form={form} onFound={onFound} />
            <TextField
              control={control}
              name="name"
              label={t('printing.settings.name')}
              placeholder={t('printing.settings.namePlaceholder')}
            />
            {!printer && (
              <CheckListField
                control={control}
                name="templates"
                label={t('printing.settings.usedFor')}
                choices={DOCUMENT_KINDS.map((value) => ({ value, label: t(`printing.templates.${value}`) }))}
              />
            )}
            <FormError message={formState.errors.root?.message} />
          </div>
          <div>
            <FormGroup label={t('printing.settings.preset')} labelFor={presetId}>
              <HTMLSelect
                fill
                id={presetId}
                value={preset}
                options={[
                  ...(preset ? [] : [{ value: '', label: t('printing.settings.asSaved') }]),
                  ...PRESET_NAMES.map((value) => ({ value, label: t(`printing.presets.${value}`) })),
                ]}
                onChange={(event) => {
                  setIsPresetChosen(true)
                  applyPreset(event.target.value as PresetName)
                }}
              />
            </FormGroup>
            <ProfileFields control={control} />
          </div>
        </DialogBody>
        <DialogFooter actions={actions} />
      </form>
    </Dialog>
  )
}
