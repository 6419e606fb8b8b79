import { GRADES } from '@shared/grades'

/** `dock` takes whichever step comes next in a handover, since steps in any order would nearly all be refused. */
export const DOCK_STEPS = ['dock', 'dock', 'dock', 'dock', 'undo', 'grade', 'grade', 'unpack']

const at = (list, index) => list[index % list.length]

async function nextAtDock(shop, variations, step, handover) {
  const open = ['handovers.open', {}]
  if (!handover || handover.status > 1) return open
  const handover_id = handover.id
  if (handover.status === 1) return step.dock % 2 ? ['handovers.complete', { handover_id }] : open
  const { parcels, unscanned } = await shop.call('handovers.detail', { handover_id })
  const blocked = parcels.find((parcel) => parcel.problem)
  if (blocked) return ['handovers.takeOff', { handover_id, order_ids: [blocked.id] }]
  if (unscanned.length > 0) return ['handovers.scan', { handover_id, code: unscanned[0].display_id }]
  if (parcels.length > 0) return ['handovers.handOver', { handover_id }]
  const items = [{ variation_id: at(variations, step.line), quantity: step.quantity }]
  return ['orders.create', { items, status: 9, tracking: `T${step.dock}` }]
}

async function gradeSomething(shop, step, orders) {
  const awaited = [
    ...orders.filter(({ status }) => [2, 4, 5, 15].includes(status)),
    ...(await shop.call('returns.list')),
  ]
  if (awaited.length === 0) return undefined
  const { id, lines } = await shop.call('returns.arrival', { id: at(awaited, step.dock).id })
  const { item_id, received, expected } = at(lines, step.line)
  const quantity = step.dock % 2 ? expected : step.quantity
  return ['returns.grade', { id, lines: [{ item_id, received, [at(GRADES, step.line)]: quantity }] }]
}

export async function toDockCommand(shop, variations, step) {
  const [handover] = (await shop.call('handovers.page')).rows
  if (step.kind === 'dock') return nextAtDock(shop, variations, step, handover)
  if (step.kind === 'undo') return handover && ['handovers.cancel', { handover_id: handover.id }]
  if (step.kind === 'grade') return gradeSomething(shop, step, await shop.call('orders.list'))
  const [task] = (await shop.call('unpacking.list')).tasks
  return task && ['unpacking.finish', { order_id: task.id }]
}

const dockStep = (kind) => ({ kind, dock: 1, line: 0, quantity: 1 })
const dockSteps = (count) => Array(count).fill(dockStep('dock'))

/** A day that few random ones match: a cancelled parcel is taken off and unpacked, and a pickup is undone. */
export const dockDay = [
  ...dockSteps(3),
  { kind: 'move', order: 0, to: 6 },
  dockStep('dock'),
  dockStep('unpack'),
  ...dockSteps(3),
  dockStep('undo'),
  ...dockSteps(4),
  dockStep('grade'),
]
