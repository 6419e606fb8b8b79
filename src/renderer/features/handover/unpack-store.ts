import type { UnpackTask } from '@core/handover/unpack'
import type { Lookup } from '@core/packing/lookup'
import { toMilli } from '@shared/quantity'
import type { Scan } from '@shared/scanning/scan'
import { call } from '../../app/api'
import { useTranslator } from '../../app/translator'
import { type Alarm, createStation, lookUp, notUnderstood, type Sound, type Step } from './station'

interface Unpacking {
  alarm?: Alarm
  task?: UnpackTask
  /** Thousandths scanned, by variation. */
  scanned: Record<string, number>
  /** The task stays on the screen, for its shelves. */
  isDone: boolean
}

const { useStation, step } = createStation<Unpacking>({ scanned: {}, isDone: false })
export const useUnpacking = useStation

function refuse(
  kind: 'keep_sealed' | 'no_parcel' | 'wrong_piece' | 'surplus',
  sound: Sound,
  params = {},
): Step<Unpacking> {
  const { t } = useTranslator.getState()
  return {
    alarm: { title: t(`unpacking.refused.${kind}`), advice: t(`unpacking.advice.${kind}`, params) },
    sound,
  }
}

async function open(order: Pick<UnpackTask, 'id' | 'display_id' | 'status'>): Promise<Step<Unpacking>> {
  const task = await call('unpacking.task', { order_id: order.id })
  if (!task) return refuse('keep_sealed', 'already_packed', { order: order.display_id, status: order.status })
  return { task, scanned: {}, isDone: false, sound: 'opened' }
}

async function finish(task: UnpackTask, is_scanned: boolean): Promise<Step<Unpacking>> {
  await call('unpacking.finish', { order_id: task.id, is_scanned })
  return { isDone: true, sound: 'packed' }
}

async function takeOut(
  task: UnpackTask,
  before: Unpacking['scanned'],
  { goods, gs1 }: Lookup,
): Promise<Step<Unpacking>> {
  const line = task.lines.find(({ variation_id }) => goods.some((one) => one.variation_id === variation_id))
  if (!line) return refuse('wrong_piece', 'wrong_piece', { name: goods[0]?.name })
  const wanted = toMilli(line.quantity)
  const counted = before[line.variation_id] ?? 0
  if (counted >= wanted) return refuse('surplus', 'surplus', { name: line.name })
  const scanned = { ...before, [line.variation_id]: Math.min(wanted, counted + toMilli(gs1?.quantity ?? 1)) }
  const isEmpty = task.lines.every(
    ({ variation_id, quantity }) => scanned[variation_id] === toMilli(quantity),
  )
  return isEmpty ? { scanned, ...(await finish(task, true)) } : { scanned, sound: 'accepted' }
}

export const unpackActions = {
  scan: (entry: Scan | string): Promise<void> =>
    step(async ({ task, scanned, isDone }) => {
      const found = await lookUp(entry)
      const current = isDone ? undefined : task
      if (current && found.goods.length > 0) return takeOut(current, scanned, found)
      const order = found.orders.find((one) => one.needs_unpacking) ?? found.orders[0]
      if (order) return order.id === current?.id ? { sound: 'resumed' } : open(order)
      return found.goods.length > 0 ? refuse('no_parcel', 'no_order') : notUnderstood('unknown', found.code)
    }),
  open: (order: Parameters<typeof open>[0]): Promise<void> => step(() => open(order)),
  confirm: (): Promise<void> => step(({ task, isDone }) => (task && !isDone ? finish(task, false) : {})),
  close: (): Promise<void> => step(() => ({ task: undefined })),
  dismiss: (): Promise<void> => step(() => ({})),
}
