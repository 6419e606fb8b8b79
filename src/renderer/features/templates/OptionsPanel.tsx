import { FormGroup, HTMLSelect, Switch, TextArea } from '@blueprintjs/core'
import { unique } from '@shared/collections'
import { type DesignOptions, MAX_FOOTER_LENGTH, OPTIONS_OF } from '@shared/print-design'
import type { DocumentKind } from '@shared/printing'
import { type ReactElement, useId } from 'react'
import { useRead } from '../../app/api'
import { useTranslator } from '../../app/translator'
import { LogoField } from './LogoField'
import type { Draft } from './use-draft-preview'

const SWITCHES = ['show_logo', 'hide_prices', 'mask_phone'] as const

/** In millimetres, the usual one first. */
const LABEL_SIZES: Partial<Record<DocumentKind, string[]>> = {
  label: ['100×150', '100×180', '100×100', '105×148', '80×120', '76×130', '75×100'],
  product_label: ['35×22', '30×20', '40×25', '40×30', '50×30', '50×40', '58×40', '60×40', '75×50'],
}

/** What a source must mention for an option to work. The others work before it is read. */
const MENTIONS: Partial<Record<keyof DesignOptions, string>> = {
  show_logo: 'data-logo',
  hide_prices: 'options.hide_prices',
  footer: 'options.footer',
}

interface OptionProps {
  draft: Draft
  onChange(changed: Partial<DesignOptions>): void
}

function sizeOf(name: string): { width: number; height: number } {
  const [width = 0, height = 0] = name.split('×').map(Number)
  return { width, height }
}

function LabelSize({ draft: { template, options }, onChange }: OptionProps): ReactElement {
  const { t } = useTranslator()
  const id = useId()
  const printer = useRead('printing.printers', {}).data?.find((one) => one.templates.includes(template))
  const loaded = printer && {
    printer: printer.name,
    width: printer.label_width_mm,
    height: printer.label_height_mm,
  }
  const sizes = LABEL_SIZES[template] ?? []
  const [usual = ''] = sizes
  const chosen = options.label_size ? `${options.label_size.width}×${options.label_size.height}` : usual
  return (
    <FormGroup
      label={t('templates.options.label_size')}
      labelFor={id}
      helperText={loaded?.width && t('templates.options.sizeOfPrinter', loaded)}
    >
      <HTMLSelect
        id={id}
        value={chosen}
        options={unique([...sizes, chosen]).map((value) => ({
          value,
          label: t('templates.options.size', sizeOf(value)),
        }))}
        onChange={({ target }) =>
          onChange({ label_size: target.value === usual ? null : sizeOf(target.value) })
        }
      />
    </FormGroup>
  )
}

export function OptionsPanel({ draft, logo, onChange }: OptionProps & { logo: string | null }): ReactElement {
  const { t } = useTranslator()
  const footerId = useId()
  const { template, source, options } = draft
  const isMentioned = (name: keyof DesignOptions): boolean =>
    source?.includes(MENTIONS[name] ?? '\0') ?? false
  const isOffered = (name: keyof DesignOptions): boolean =>
    OPTIONS_OF[template].includes(name) || isMentioned(name)
  const isIgnored = (name: keyof DesignOptions): boolean =>
    source !== null && name in MENTIONS && !isMentioned(name)
  const hint = (name: keyof DesignOptions): string | false => isIgnored(name) && t('templates.options.unused')
  return (
    <div className="template-options">
      {isOffered('show_logo') && <LogoField logo={logo} />}
      {SWITCHES.filter((name) => isOffered(name) && (logo || name !== 'show_logo')).map((name) => (
        <FormGroup key={name} helperText={hint(name)}>
          <Switch
            label={t(`templates.options.${name}`)}
            checked={options[name]}
            disabled={isIgnored(name)}
            onChange={({ target }) => onChange({ [name]: target.checked })}
          />
        </FormGroup>
      ))}
      {isOffered('label_size') && <LabelSize draft={draft} onChange={onChange} />}
      <FormGroup label={t('templates.options.footer')} labelFor={footerId} helperText={hint('footer')}>
        <TextArea
          fill
          id={footerId}
          rows={3}
          maxLength={MAX_FOOTER_LENGTH}
          disabled={isIgnored('footer')}
          value={options.footer}
          onChange={({ target }) => onChange({ footer: target.value })}
        />
      </FormGroup>
    </div>
  )
}
