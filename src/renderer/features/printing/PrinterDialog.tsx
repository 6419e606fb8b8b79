import {
  Button,
  Checkbox,
  Dialog,
  DialogBody,
  DialogFooter,
  FormGroup,
  HTMLSelect,
  InputGroup,
} from '@blueprintjs/core'
import { parseNetworkTarget, RAW_PRINT_PORT } from '@shared/printer-target'
import {
  DOCUMENT_KINDS,
  type DocumentKind,
  PRINTER_LANGUAGES,
  PRINTER_RESOLUTIONS,
  type PrinterLanguage,
} from '@shared/printing'
import type { ReactElement } from 'react'
import { type Control, useForm } from 'react-hook-form'
import type { InputOf, ResultOf } from '../../app/api'
import { useTranslator } from '../../app/translator'
import { Field, FormError, showInForm, TextField } from '../../ui/form'
import { useAction } from '../../ui/use-action'

export type ListedPrinter = ResultOf<'printing.printers'>[number]

interface Values extends Record<'name' | 'host' | 'port' | 'dot_width' | 'dpi' | 'gap_mm', string> {
  language: PrinterLanguage
  templates: DocumentKind[]
}

/** What such printers most often have: ESC/POS ones take 80 mm rolls, and the others 100 mm labels. */
function usualDotWidth(language: PrinterLanguage, dpi: string): string {
  if (language === 'escpos') return dpi === '180' ? '512' : '576'
  return dpi === '300' ? '1184' : '800'
}

function valuesOf(printer: ListedPrinter | undefined, unrouted: DocumentKind[]): Values {
  const address = printer && parseNetworkTarget(printer.target)
  return {
    name: printer?.name ?? '',
    host: address?.host ?? '',
    port: String(address?.port ?? RAW_PRINT_PORT),
    language: printer?.language ?? 'escpos',
    dot_width: String(printer?.dot_width ?? usualDotWidth('escpos', '203')),
    dpi: String(printer?.dpi ?? 203),
    gap_mm: String(printer?.gap_mm ?? 2),
    templates: printer?.templates ?? unrouted,
  }
}

function inputOf({ port, dot_width, dpi, gap_mm, ...values }: Values): InputOf<'printing.savePrinter'> {
  return {
    ...values,
    port: Number(port),
    dot_width: Number(dot_width),
    dpi: PRINTER_RESOLUTIONS.find((known) => known === Number(dpi)),
    gap_mm: Number(gap_mm),
  }
}

function WholeField(props: {
  control: Control<Values>
  name: 'port' | 'dot_width' | 'gap_mm'
  label: string
}): ReactElement {
  const { t } = useTranslator()
  return (
    <Field<Values, string>
      {...props}
      validate={(text) => /^\d{1,9}$/.test(text.trim()) || t('printing.settings.notWhole')}
    >
      {({ onValueChange, ...binding }) => (
        <InputGroup {...binding} inputMode="numeric" onValueChange={(text) => onValueChange(text)} />
      )}
    </Field>
  )
}

interface PrinterDialogProps {
  /** Absent for a new one. */
  printer?: ListedPrinter
  /** The documents that have no printer yet, which a new one is offered for. */
  unrouted: DocumentKind[]
  onClose(): void
}

export function PrinterDialog({ printer, unrouted, onClose }: PrinterDialogProps): ReactElement {
  const { t } = useTranslator()
  const form = useForm<Values>({ defaultValues: valuesOf(printer, unrouted) })
  const { control, formState } = form
  const { dirtyFields } = formState
  const [language, templates] = form.watch(['language', 'templates'])
  const save = useAction('printing.savePrinter')
  const test = useAction('printing.testPage')

  async function submit(values: Values, thenTest: boolean): Promise<void> {
    const saved = await save.run(
      { ...inputOf(values), id: printer?.id },
      { onFailure: (error) => showInForm(form, error) },
    )
    if (!saved) return
    if (thenTest) await test.run({ printer_id: saved.id })
    onClose()
  }

  function suggestWidth(): void {
    if (printer || dirtyFields.dot_width) return
    form.resetField('dot_width', { defaultValue: usualDotWidth(...form.getValues(['language', 'dpi'])) })
  }

  function toggle(template: DocumentKind, isOn: boolean): void {
    form.setValue(
      'templates',
      isOn ? [...templates, template] : templates.filter((other) => other !== template),
    )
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
      title={t(printer ? 'printing.settings.edit' : 'printing.settings.add')}
      canOutsideClickClose={false}
      onClose={onClose}
    >
      <form onSubmit={form.handleSubmit((values) => submit(values, true))}>
        <DialogBody className="printer-form">
          <TextField
            control={control}
            name="name"
            label={t('printing.settings.name')}
            placeholder={t('printing.settings.namePlaceholder')}
            autoFocus
          />
          <div className="printer-fields is-address">
            <TextField
              control={control}
              name="host"
              label={t('printing.settings.host')}
              placeholder="192.168.1.50"
              hint={t('printing.settings.hostHint')}
            />
            <WholeField control={control} name="port" label={t('printing.settings.port')} />
          </div>
          <FormGroup
            label={t('printing.settings.language')}
            labelFor="printer-language"
            helperText={t(`printing.settings.languageHints.${language}`)}
          >
            <HTMLSelect
              fill
              id="printer-language"
              options={PRINTER_LANGUAGES.map((value) => ({ value, label: t(`printing.languages.${value}`) }))}
              {...form.register('language', { onChange: suggestWidth })}
            />
          </FormGroup>
          <FormGroup helperText={t('printing.settings.dotWidthHint')}>
            <div className="printer-fields">
              <WholeField control={control} name="dot_width" label={t('printing.settings.dotWidth')} />
              <FormGroup label={t('printing.settings.dpi')} labelFor="printer-dpi">
                <HTMLSelect
                  fill
                  id="printer-dpi"
                  options={PRINTER_RESOLUTIONS}
                  {...form.register('dpi', { onChange: suggestWidth })}
                />
              </FormGroup>
              {language === 'tspl' && (
                <WholeField control={control} name="gap_mm" label={t('printing.settings.gap')} />
              )}
            </div>
          </FormGroup>
          {!printer && (
            <FormGroup label={t('printing.settings.usedFor')}>
              {DOCUMENT_KINDS.map((template) => (
                <Checkbox
                  inline
                  key={template}
                  label={t(`printing.templates.${template}`)}
                  checked={templates.includes(template)}
                  onChange={(event) => toggle(template, event.target.checked)}
                />
              ))}
            </FormGroup>
          )}
          <FormError message={formState.errors.root?.message} />
        </DialogBody>
        <DialogFooter actions={actions} />
      </form>
    </Dialog>
  )
}
