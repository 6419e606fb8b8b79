import { isLabelLanguage, PRINTER_MODES } from '@shared/printer-options'
import { PRINTER_RESOLUTIONS } from '@shared/printing'
import type { ReactElement } from 'react'
import { type Control, useWatch } from 'react-hook-form'
import { useTranslator } from '../../app/translator'
import { CheckField, SelectField } from '../../ui/choice-fields'
import { NumberField } from './NumberField'
import type { PrinterValues } from './printer-form'

interface Props {
  control: Control<PrinterValues>
}

function LabelFields({ control }: Props): ReactElement {
  const { t } = useTranslator()
  const label = (name: keyof PrinterValues['options']): string => t(`printing.options.${name}`)
  const own = t('printing.settings.ownSize')
  return (
    <>
      <div className="printer-fields">
        <NumberField
          control={control}
          name="options.label_width_mm"
          label={label('label_width_mm')}
          placeholder={own}
          hasFraction
        />
        <NumberField
          control={control}
          name="options.label_height_mm"
          label={label('label_height_mm')}
          placeholder={own}
          hasFraction
        />
        <NumberField control={control} name="gap_mm" label={t('printing.settings.gap')} />
      </div>
      <div className="printer-fields">
        <NumberField control={control} name="options.columns" label={label('columns')} />
        <NumberField
          control={control}
          name="options.column_gap_mm"
          label={label('column_gap_mm')}
          hasFraction
        />
        <NumberField
          control={control}
          name="options.darkness"
          label={label('darkness')}
          placeholder={t('printing.settings.ownDarkness')}
        />
      </div>
      <div className="printer-fields">
        <NumberField control={control} name="options.offset_x_mm" label={label('offset_x_mm')} hasFraction />
        <NumberField control={control} name="options.offset_y_mm" label={label('offset_y_mm')} hasFraction />
        <span className="muted">{t('printing.settings.labelHint')}</span>
      </div>
      <CheckField control={control} name="options.has_black_mark" label={label('has_black_mark')} />
      <CheckField control={control} name="options.is_upside_down" label={label('is_upside_down')} />
    </>
  )
}

function RollFields({ control }: Props): ReactElement {
  const { t } = useTranslator()
  return (
    <>
      <div className="printer-fields">
        <NumberField
          control={control}
          name="options.band_pause_ms"
          label={t('printing.options.band_pause_ms')}
        />
        <span className="muted">{t('printing.settings.pauseHint')}</span>
      </div>
      <CheckField control={control} name="options.cuts" label={t('printing.options.cuts')} />
      <CheckField
        control={control}
        name="options.is_plain_text"
        label={t('printing.options.is_plain_text')}
      />
    </>
  )
}

/** What a preset fills in. Only the settings that have an effect in the chosen language are shown. */
export function ProfileFields({ control }: Props): ReactElement {
  const { t } = useTranslator()
  const [language, connection] = useWatch({ control, name: ['language', 'connection'] })
  const isDriver = language === 'driver'
  return (
    <>
      <div className="printer-fields">
        <SelectField
          control={control}
          name="language"
          label={t('printing.settings.language')}
          choices={PRINTER_MODES.map((value) => ({ value, label: t(`printing.languages.${value}`) }))}
        />
        {!isDriver && (
          <>
            <NumberField control={control} name="dot_width" label={t('printing.settings.dotWidth')} />
            <SelectField
              control={control}
              name="dpi"
              label={t('printing.settings.dpi')}
              choices={PRINTER_RESOLUTIONS.map((value) => ({ value, label: String(value) }))}
            />
          </>
        )}
      </div>
      {isLabelLanguage(language) && <LabelFields control={control} />}
      {language === 'escpos' && <RollFields control={control} />}
      {!isDriver && connection !== 'system' && (
        <CheckField control={control} name="options.asks_status" label={t('printing.options.asks_status')} />
      )}
      {isDriver && (
        <>
          <CheckField
            control={control}
            name="options.uses_own_page_size"
            label={t('printing.options.uses_own_page_size')}
          />
          <p className="muted">{t('printing.settings.driverHint')}</p>
        </>
      )}
    </>
  )
}
