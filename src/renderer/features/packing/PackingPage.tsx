import { type ReactElement, useEffect } from 'react'
import { useAppEvent, useRead } from '../../app/api'
import { useToday } from '../../app/session'
import { useTranslator } from '../../app/translator'
import { Page } from '../../ui/Page'
import { useScan } from '../scanning/use-scan'
import { missingOf, unfinishedLines } from './bench'
import { benchActions, useBench } from './bench-store'
import { CodeEntry, CountEntry } from './EntryBar'
import { KeyButton } from './KeyButton'
import { ParcelPane } from './ParcelPane'
import { RefusalPane } from './RefusalPane'
import { ReprintButton } from './ReprintButton'
import { RestingPane } from './RestingPane'
import { prepareSounds } from './sounds'
import { useCursor } from './use-cursor'
import { isRefused } from './verdict'
import { Worklist } from './Worklist'
import './packing.css'

export default function PackingPage(): ReactElement {
  const { t, quantity } = useTranslator()
  const { parcel, verdict, lastPacked } = useBench()
  const work = useRead('packing.worklist', {}).data
  const today = useRead('packing.day', { day: useToday() }).data
  const orders = useCursor([...(work?.to_unpack ?? []), ...(work?.waiting ?? [])], (order) => order.id)
  const lines = useCursor(parcel ? unfinishedLines(parcel) : [], (line) => line.variation_id)
  const counting = verdict.kind === 'counting' ? verdict.line : undefined

  useScan(async (_code, scan) => {
    await benchActions.scan(scan)
    // The count by hand then goes to the goods just scanned, such as the rest of a carton.
    const { verdict: after } = useBench.getState()
    if (after.kind === 'accepted') lines.select(after.line)
  })
  useAppEvent((event) => {
    if (event.type === 'changed' && event.queries.includes('packing.order')) benchActions.refresh()
  })
  useEffect(() => {
    prepareSounds()
    benchActions.refresh()
  }, [])

  function choose(): void {
    if (isRefused(verdict)) void benchActions.dismiss()
    else if (!parcel && orders.selected) void benchActions.open(orders.selected.id)
  }

  function pane(): ReactElement {
    if (isRefused(verdict)) return <RefusalPane verdict={verdict} />
    if (!parcel) return <RestingPane verdict={verdict} />
    return (
      <ParcelPane
        parcel={parcel}
        verdict={verdict}
        selected={counting ?? lines.selected}
        onSelect={lines.select}
      />
    )
  }

  const actions = (
    <>
      {today && (
        <span className="pack-today">
          {t('packing.packedToday')} <b className="figure">{quantity(today.count)}</b>
        </span>
      )}
      <ReprintButton orderId={lastPacked?.id ?? today?.latest[0]?.order_id} />
    </>
  )
  return (
    <Page title={t('common.nav.packing')} actions={actions}>
      <div className="pack">
        {pane()}
        {parcel && counting ? (
          <CountEntry key={counting.variation_id} missing={missingOf(parcel, counting)} />
        ) : (
          <div className="pack-entry">
            <CodeEntry onMove={parcel ? lines.move : orders.move} onChoose={choose} />
            {parcel && (
              <>
                <KeyButton
                  shortcut="F2"
                  text={t('packing.keys.count')}
                  onPress={() => lines.selected && benchActions.askCount(lines.selected)}
                />
                <KeyButton
                  shortcut="F3"
                  text={t('packing.keys.startOver')}
                  onPress={benchActions.startOver}
                />
                <KeyButton shortcut="F4" text={t('packing.keys.park')} onPress={benchActions.park} />
              </>
            )}
          </div>
        )}
        <Worklist
          work={work}
          latest={today?.latest ?? []}
          selectedId={parcel ? undefined : orders.selected?.id}
        />
      </div>
    </Page>
  )
}
