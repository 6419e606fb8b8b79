import { Button } from '@blueprintjs/core'
import { Print } from '@blueprintjs/icons'
import { SCAN_COMMANDS } from '@shared/scanning/commands'
import { type ReactElement, useState } from 'react'
import { useRead } from '../../app/api'
import { useTranslator } from '../../app/translator'
import { Section } from '../../ui/Page'
import { PreviewDialog } from '../printing/PreviewDialog'

const QUIET_MODULES = 10
const HEIGHT_MODULES = 26

function Bars({ widths }: { widths: number[] }): ReactElement {
  let x = QUIET_MODULES
  let path = ''
  for (const [index, width] of widths.entries()) {
    if (index % 2 === 0) path += `M${x} 0h${width}v${HEIGHT_MODULES}h-${width}z`
    x += width
  }
  return (
    <svg viewBox={`0 0 ${x + QUIET_MODULES} ${HEIGHT_MODULES}`} aria-hidden="true">
      <path d={path} />
    </svg>
  )
}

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
