import { Button } from '@blueprintjs/core'
import { isLabelLanguage } from '@shared/printer-options'
import type { ReactElement } from 'react'
import { useRead } from '../../app/api'
import { useTranslator } from '../../app/translator'
import type { ListedPrinter } from './printer-form'

interface TestOutcomeProps {
  printer: ListedPrinter
  onEdit(): void
  onClose(): void
}

/** Asks how a test page looks once it is sent, since no printer tells. One that was not sent is in the banner. */
export function TestOutcome({ printer, onEdit, onClose }: TestOutcomeProps): ReactElement | null {
  const { t } = useTranslator()
  const jobs = useRead('printing.recentJobs', {}).data
  const test = jobs?.find((job) => job.template === 'test_page' && job.printer_id === printer.id)
  if (test?.state !== 'sent') return null
  const thermal = isLabelLanguage(printer.language) ? 'labels' : 'roll'
  const kind = printer.language === 'driver' ? 'driver' : thermal
  return (
    <div className="notice tone-accent test-outcome" role="status">
      <b>{t('printing.test.question')}</b>
      <ul>
        <li>{t(`printing.test.nothing.${kind}`)}</li>
        <li>{t(`printing.testSheet.advice.${kind}`)}</li>
      </ul>
      <div className="row">
        <Button text={t('printing.test.good')} onClick={onClose} />
        <Button text={t('printing.test.adjust')} onClick={onEdit} />
      </div>
    </div>
  )
}
