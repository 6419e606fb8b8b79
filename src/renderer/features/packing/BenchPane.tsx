import type { ReactElement } from 'react'
import { useTranslator } from '../../app/translator'
import { useScan } from '../scanning/use-scan'
import { missingOf, unfinishedLines } from './bench'
import { benchActions, useBench } from './bench-store'
import { CodeEntry } from './EntryBar'
import { useWeighing, WeightPrompt, weighAgain } from './evidence/weighing'
import { KeyButton } from './KeyButton'
import { ParcelPane } from './ParcelPane'
import { CountPrompt, ParkPrompt } from './prompts'
import { RefusalPane } from './RefusalPane'
import { RestingPane } from './RestingPane'
import { useCursor } from './use-cursor'
import { isRefused } from './verdict'

interface BenchPaneProps {
  weighs: boolean
  /** While no order is open, the arrow keys and Enter work on the list beside the pane. */
  onMove(by: number): void
  onChoose(): void
  onCount?(taskId: string): void
}

/** The verdict and the bar under it: all that a scan draws again. */
export function BenchPane({ weighs, onMove, onChoose, onCount }: BenchPaneProps): ReactElement {
  const { t } = useTranslator()
  const { parcel, verdict } = useBench()
  const weighing = useWeighing()
  const lines = useCursor(parcel ? unfinishedLines(parcel) : [], (line) => line.variation_id)
  const asked = verdict.kind === 'counting' || verdict.kind === 'parking' ? verdict.line : undefined
  const toWeigh = weighs && verdict.kind === 'packed' && weighing.packingId

  useScan(async (_code, scan) => {
    await benchActions.scan(scan)
    // The count by hand then goes to the goods just scanned, such as the rest of a carton.
    const { verdict: after } = useBench.getState()
    if (after.kind === 'accepted' || after.kind === 'expired') lines.select(after.line)
  })

  function choose(): void {
    if (isRefused(verdict)) void benchActions.dismiss()
    else if (!parcel) onChoose()
  }

  function pane(): ReactElement {
    if (isRefused(verdict)) return <RefusalPane verdict={verdict} onCount={onCount} />
    if (!parcel) return <RestingPane verdict={verdict} />
    return (
      <ParcelPane
        parcel={parcel}
        verdict={verdict}
        selected={asked ?? lines.selected}
        onSelect={lines.select}
      />
    )
  }

  function bar(): ReactElement {
    if (parcel && verdict.kind === 'counting') {
      const { line, isScanned } = verdict
      return <CountPrompt key={line.variation_id} missing={missingOf(parcel, line)} isScanned={isScanned} />
    }
    if (verdict.kind === 'parking') return <ParkPrompt />
    if (toWeigh && !weighing.grams && !weighing.isOver)
      return <WeightPrompt key={toWeigh} packingId={toWeigh} />
    return (
      <div className="pack-entry">
        <CodeEntry onMove={parcel ? lines.move : onMove} onChoose={choose} onType={benchActions.type} />
        {toWeigh && <KeyButton shortcut="F6" text={t('packing.weight.again')} onPress={weighAgain} />}
        {parcel && (
          <>
            <KeyButton
              shortcut="F2"
              command="count"
              text={t('packing.keys.count')}
              onPress={() => lines.selected && benchActions.askCount(lines.selected)}
            />
            <KeyButton
              shortcut="F3"
              command="restart"
              text={t('packing.keys.startOver')}
              onPress={benchActions.startOver}
            />
            <KeyButton
              shortcut="F4"
              command="park"
              text={t('packing.keys.park')}
              onPress={() => lines.selected && benchActions.askWhyParked(lines.selected)}
            />
          </>
        )}
      </div>
    )
  }

  return (
    <>
      {pane()}
      {bar()}
    </>
  )
}
