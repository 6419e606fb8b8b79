import { Button } from '@blueprintjs/core'
import { Print } from '@blueprintjs/icons'
import { SCAN_COMMANDS } from '@shared/scanning/commands'
import { type ReactElement, useState } from 'react'
import { useRead } from '../../app/api'
import { useTranslator } from '../../app/translator'
import { Section } from '../../ui/Page'
import { PreviewDialog } from '../printing/PreviewDialog'
import { Bars } from './Bars'

export function CommandSheet(): ReactElement {
  const { t } = useTranslator()
  const barcodes = useRead('scanners.commandBarcodes', {}).data
  const [isPrinting, setIsPrinting] = useState(false)
  const sheet = (
    <div className="command-sheet">
      {barcodes?.map(({ command, widths }) => (
        <figure key={command}>
          <figcaption>{t(`scanning.commands.${command}`)}</figcaption>
          <Bars widths={widths} />
          <span className="digits">{SCAN_COMMANDS[command]}</span>
        </figure>
      ))}
    </div>
  )
  const print = (
    <Button icon={<Print />} text={t('scanning.printSheet')} onClick={() => setIsPrinting(true)} />
  )
  return (
    <Section title={t('scanning.commandSheet')} action={print}>
      <p className="muted">{t('scanning.commandSheetHint')}</p>
      {sheet}
      {isPrinting && (
        <PreviewDialog request={{ template: 'command_sheet' }} onClose={() => setIsPrinting(false)} />
      )}
    </Section>
  )
}
