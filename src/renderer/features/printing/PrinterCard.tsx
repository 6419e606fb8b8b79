import { Button } from '@blueprintjs/core'
import { Print, Trash } from '@blueprintjs/icons'
import { isLabelLanguage } from '@shared/printer-options'
import type { Translate } from '@shared/translator'
import { type ReactElement, useState } from 'react'
import { useTranslator } from '../../app/translator'
import { Confirm } from '../../ui/Confirm'
import { useAction } from '../../ui/use-action'
import type { ListedPrinter } from './printer-form'

function factsOf(printer: ListedPrinter, t: Translate): string[] {
  const { target, language, label_width_mm: width, label_height_mm: height, columns } = printer
  const always = [target.replace(/^\w+:(\/\/)?|\?baud.*$/g, ''), t(`printing.languages.${language}`)]
  if (language === 'driver') return always
  if (!isLabelLanguage(language) || width === null) {
    return [...always, t('printing.settings.dots', { dots: printer.dot_width, dpi: printer.dpi })]
  }
  const across = columns > 1 ? [t('printing.settings.across', { columns })] : []
  return [...always, t('printing.settings.size', { width, height }), ...across]
}

interface PrinterCardProps {
  printer: ListedPrinter
  onEdit(): void
  onTested(): void
}

export function PrinterCard({ printer, onEdit, onTested }: PrinterCardProps): ReactElement {
  const { t } = useTranslator()
  const test = useAction('printing.testPage')
  const remove = useAction('printing.removePrinter')
  const [isConfirming, setIsConfirming] = useState(false)

  async function printTest(calibrates: boolean): Promise<void> {
    if (await test.run({ printer_id: printer.id, calibrates })) onTested()
  }

  return (
    <div className="card row printer-card">
      <Print size={20} className="muted" />
      <div className="grow">
        <b>{printer.name}</b>
        <div className="muted ellipsis">{factsOf(printer, t).join(' · ')}</div>
      </div>
      {isLabelLanguage(printer.language) && printer.gap_mm > 0 && (
        <Button
          text={t('printing.settings.calibrate')}
          title={t('printing.settings.calibrateHint')}
          onClick={() => printTest(true)}
        />
      )}
      <Button text={t('printing.settings.testPage')} onClick={() => printTest(false)} />
      <Button text={t('common.edit')} onClick={onEdit} />
      <Button
        variant="minimal"
        icon={<Trash />}
        aria-label={t('printing.settings.remove')}
        title={t('printing.settings.remove')}
        onClick={() => setIsConfirming(true)}
      />
      {isConfirming && (
        <Confirm
          question={t('printing.settings.confirmRemove', { printer: printer.name })}
          action={t('printing.settings.remove')}
          onConfirm={() => remove.run({ id: printer.id })}
          onClose={() => setIsConfirming(false)}
        />
      )}
    </div>
  )
}
