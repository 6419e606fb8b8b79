import { Button } from '@blueprintjs/core'
import { Print } from '@blueprintjs/icons'
import { SCAN_COMMANDS } from '@shared/scanning/commands'
import type { ReactElement } from 'react'
import { createPortal } from 'react-dom'
import { useRead } from '../../app/api'
import { useTranslator } from '../../app/translator'
import { Section } from '../../ui/Page'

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

/** The command barcodes. Printing this page prints only them. */
export function CommandSheet(): ReactElement {
  const { t } = useTranslator()
  const barcodes = useRead('scanners.commandBarcodes', {}).data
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
    <Button
      icon={<Print />}
      text={t('scanning.printSheet')}
      disabled={!barcodes}
      onClick={() => window.print()}
    />
  )
  return (
    <Section title={t('scanning.commandSheet')} action={print}>
      <p className="muted">{t('scanning.commandSheetHint')}</p>
      {sheet}
      {createPortal(
        <div className="command-paper">
          <h1>{t('scanning.commandSheet')}</h1>
          {sheet}
        </div>,
        document.body,
      )}
    </Section>
  )
}
