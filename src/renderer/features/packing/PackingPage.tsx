import { Can } from '@shared/permissions'
import { type ReactElement, useEffect, useState } from 'react'
import { type ResultOf, useRead } from '../../app/api'
import { useMay, useToday } from '../../app/session'
import { useTranslator } from '../../app/translator'
import { Page } from '../../ui/Page'
import { BenchPane } from './BenchPane'
import { benchActions, useBench } from './bench-store'
import { BatchDialog } from './dialogs/BatchDialog'
import { CountDialog } from './dialogs/CountDialog'
import { StationDialog } from './dialogs/StationDialog'
import { ScaleReader } from './evidence/weighing'
import { KeyButton } from './KeyButton'
import { forgetPicked, PickPane } from './PickPane'
import { ReprintButton } from './ReprintButton'
import { prepareSounds } from './sounds'
import { useCursor } from './use-cursor'
import { Worklist } from './Worklist'
import './packing.css'
import './prompts.css'

function Station({ station }: { station: ResultOf<'packing.station'> }): ReactElement {
  const { t, quantity } = useTranslator()
  const { packer } = station
  const day = useToday()
  const isPacking = useBench((bench) => bench.parcel !== undefined)
  const lastPackedId = useBench((bench) => bench.lastPacked?.id)
  const work = useRead('packing.worklist', { packer_id: packer.id }, { keepPrevious: true }).data
  const counts = useRead('packing.counts', {}).data
  const today = useRead('packing.day', { day }).data
  const [isPicking, setIsPicking] = useState(false)
  const [dialog, setDialog] = useState<'station' | 'batch'>()
  const [taskId, setTaskId] = useState<string>()
  const mayCount = useMay(Can.ManageStock)
  const tasks = counts ?? []
  const orders = work ? [...work.to_unpack, ...work.batch, ...work.waiting] : []
  const cursor = useCursor([...tasks, ...orders], (item) => item.id, tasks.length)
  const task = mayCount && tasks.find((one) => one.id === taskId)

  useEffect(() => void prepareSounds(), [])
  useEffect(() => benchActions.begin(packer.id, day), [packer.id, day])
  useEffect(() => {
    if (isPacking) setIsPicking(false)
  }, [isPacking])

  function choose(): void {
    const { selected } = cursor
    if (selected && 'display_id' in selected) void benchActions.open(selected.id)
    else setTaskId(selected?.id)
  }

  function startPicking(): void {
    forgetPicked()
    setIsPicking(true)
  }

  function closeDialog(): void {
    setDialog(undefined)
    setTaskId(undefined)
  }

  const actions = (
    <>
      {today && (
        <span className="pack-today">
          {t('packing.packedToday')} <b className="figure">{quantity(today.count)}</b>
        </span>
      )}
      <KeyButton shortcut="F1" text={packer.name} onPress={() => setDialog('station')} />
      <KeyButton shortcut="F8" text={t('packing.batch.claim')} onPress={() => setDialog('batch')} />
      <KeyButton shortcut="F5" text={t('packing.pick.title')} onPress={() => setIsPicking(!isPicking)} />
      <ReprintButton orderId={lastPackedId ?? today?.latest[0]?.order_id} />
    </>
  )
  return (
    <Page title={t('common.nav.packing')} actions={actions}>
      <div className="pack">
        {isPicking ? (
          <PickPane packerId={packer.id} onClose={() => setIsPicking(false)} />
        ) : (
          <BenchPane
            weighs={station.weighs}
            onMove={cursor.move}
            onChoose={choose}
            onCount={mayCount ? setTaskId : undefined}
          />
        )}
        <Worklist
          work={work}
          counts={counts}
          latest={today?.latest}
          selectedId={isPacking || isPicking ? undefined : cursor.selected?.id}
          onCount={setTaskId}
          hasCamera={station.takes_photos}
        />
      </div>
      {station.weighs && <ScaleReader />}
      {dialog === 'station' && <StationDialog station={station} onClose={closeDialog} />}
      {dialog === 'batch' && <BatchDialog station={station} onClaimed={startPicking} onClose={closeDialog} />}
      {task && <CountDialog task={task} packerId={packer.id} onClose={closeDialog} />}
    </Page>
  )
}

export default function PackingPage(): ReactElement | null {
  const { data: station } = useRead('packing.station', {})
  return station ? <Station station={station} /> : null
}
