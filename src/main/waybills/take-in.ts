import { naturalId } from '@core/engine/ids'
import { orderLabel } from '@core/orders/store'
import type { StoreOutcome } from '@core/waybills/commands'
import { MATCHED_AT_ONCE, type Match, type MatchProblem } from '@core/waybills/match'
import { chunks, present } from '@shared/collections'
import { Refusal, refusal } from '@shared/failure'
import { MAX_PICTURE_LENGTH, MAX_WAYBILL_PAGES } from '@shared/waybills/picture'
import type { DesktopContext } from '../ipc/entries'
import { type Group, groupLabels } from './grouping'
import { type FileLabel, readPdf } from './read-pdf'

export type Outcome = StoreOutcome | MatchProblem | 'too_long' | 'too_dense' | 'refused'

/** One waybill of a file, and what became of it. */
export interface FileWaybill extends Pick<Match, 'orders' | 'tracking' | 'is_new_tracking'> {
  outcome: Outcome
  labels: Omit<FileLabel, 'clues'>[]
}

async function readWaybills(file: Buffer, context: DesktopContext): Promise<Group<FileLabel>[]> {
  const judged: [FileLabel, Match][] = []
  for (const some of chunks(await readPdf(file, context), MATCHED_AT_ONCE)) {
    const labels = some.map(({ clues, picture }) => ({ ...clues, digest: naturalId(picture.png) }))
    const matches = await context.call('waybills.match', { labels })
    judged.push(...some.map((label, index): [FileLabel, Match] => [label, present(matches[index])]))
  }
  return groupLabels(judged)
}

function obstacleTo({ labels }: Group<FileLabel>): 'too_long' | 'too_dense' | undefined {
  if (labels.length > MAX_WAYBILL_PAGES) return 'too_long'
  return labels.some(({ picture }) => picture.png.length > MAX_PICTURE_LENGTH) ? 'too_dense' : undefined
}

async function store(group: Group<FileLabel>, origin: string, { call }: DesktopContext): Promise<Outcome> {
  const { problem, orders, tracking } = group.match
  const obstacle = obstacleTo(group) ?? problem
  if (obstacle) return obstacle
  try {
    const pages = group.labels.map((label) => label.picture)
    return (await call('waybills.store', { order_id: present(orders[0]).id, tracking, pages, origin }))
      .outcome
  } catch (error) {
    if (error instanceof Refusal && error.failure.message_code !== 'errors.diskFull') return 'refused'
    throw error
  }
}

/** Reads the whole file before it stores anything. If it is stopped later, dropping it again completes it. */
export async function takeInFile(
  file: Buffer,
  origin: string,
  context: DesktopContext,
): Promise<FileWaybill[]> {
  const groups = await readWaybills(file, context)
  const waybills: FileWaybill[] = []
  for (const group of groups) {
    context.signal.throwIfAborted()
    context.progress({ step: 'waybills.storing', done: waybills.length, total: groups.length })
    const { orders, tracking, is_new_tracking } = group.match
    const labels = group.labels.map(({ clues: _clues, ...label }) => label)
    waybills.push({ outcome: await store(group, origin, context), orders, tracking, is_new_tracking, labels })
  }
  return waybills
}

/** Gives one order the waybills in a file that name it, or the file's only one if that names nobody. */
export async function takeInFor(
  order_id: string,
  file: Buffer,
  origin: string,
  context: DesktopContext,
): Promise<number> {
  const groups = await readWaybills(file, context)
  const own = groups.filter(({ match }) => match.orders.some((order) => order.id === order_id))
  if (own.length === 0) {
    if (groups.length > 1) throw refusal('waybills.errors.notOne')
    const [other] = present(groups[0]).match.orders
    if (other) throw refusal('waybills.errors.otherOrder', { order: orderLabel(other) })
  }
  const chosen = own.length > 0 ? own : groups
  const obstacle = chosen.map(obstacleTo).find(Boolean)
  if (obstacle) throw refusal(`waybills.outcomes.${obstacle}`)
  for (const [index, { match, labels }] of chosen.entries()) {
    const pages = labels.map((label) => label.picture)
    const mode = index === 0 ? 'replace' : 'append'
    await context.call('waybills.store', { order_id, tracking: match.tracking, pages, origin, mode })
  }
  return chosen.length
}
