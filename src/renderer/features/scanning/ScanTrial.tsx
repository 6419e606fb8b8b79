import { Barcode } from '@blueprintjs/icons'
import { commandOf } from '@shared/scanning/commands'
import { readGs1 } from '@shared/scanning/gs1'
import { MAX_MEAN_GAP_MS } from '@shared/scanning/key-burst'
import { type HeardScan, readable } from '@shared/scanning/scan'
import { Fragment, type ReactElement, useState } from 'react'
import { useRead } from '../../app/api'
import { useTranslator } from '../../app/translator'
import { arrivalFacts, type Fact, gs1Facts } from './scan-facts'
import { useScanTrial } from './use-scan'
import { useSlowKeys } from './use-slow-keys'

function Facts({ facts }: { facts: Fact[] }): ReactElement | null {
  if (facts.length === 0) return null
  return (
    <dl>
      {facts.map(([name, value]) => (
        <Fragment key={name}>
          <dt className="muted">{name}</dt>
          <dd>{value}</dd>
        </Fragment>
      ))}
    </dl>
  )
}

function Reading({ heard }: { heard: HeardScan }): ReactElement {
  const translator = useTranslator()
  const { t } = translator
  const { scan } = heard
  const found = useRead('scanners.identify', scan).data
  const code = found?.code ?? scan.readings[0]
  const command = commandOf(code)
  const gs1 = readGs1(code)
  const names = command
    ? [t('scanning.isCommand', { command: t(`scanning.commands.${command}`) })]
    : found?.targets.map(({ kind, name }) => t(`scanning.targets.${kind}`, { name }))
  return (
    <>
      <strong className={code.length > 30 ? 'digits is-long' : 'digits'}>{readable(code)}</strong>
      {names && <span>{names.join(', ') || t('scanning.namesNothing')}</span>}
      {scan.is_repaired && <div className="notice tone-warn">{t('scanning.repaired')}</div>}
      {gs1?.unclear && <div className="notice tone-warn">{t('scanning.unclear', { text: gs1.unclear })}</div>}
      <div className="scan-facts">
        <Facts facts={arrivalFacts(heard, translator)} />
        <Facts facts={gs1 ? gs1Facts(gs1, translator) : []} />
      </div>
    </>
  )
}

/** Shows what any scanner reads and how, and changes nothing. */
export function ScanTrial(): ReactElement {
  const { t } = useTranslator()
  const [last, setLast] = useState<HeardScan | { slowGapMs: number }>()
  useScanTrial(setLast)
  useSlowKeys((slowGapMs) => setLast({ slowGapMs }))
  return (
    <div className="card scan-trial" role="status">
      {last && 'scan' in last ? (
        <Reading heard={last} />
      ) : (
        <>
          <Barcode size={36} className="muted" />
          <span className="muted">{t('scanning.tryHint')}</span>
          {last && (
            <div className="notice tone-warn">
              {t('scanning.tooSlow', { gap: last.slowGapMs, limit: MAX_MEAN_GAP_MS })}
            </div>
          )}
        </>
      )}
    </div>
  )
}
