import type { FileWaybill, Outcome } from '@main/waybills/take-in'
import { type Failure, toFailure } from '@shared/failure'
import type { Progress } from '@shared/rpc'
import { create } from 'zustand'
import { call } from '../../app/api'
import { upload } from './upload'

export interface Row extends FileWaybill {
  key: string
  file_name: string
}

export const GROUPS = ['matched', 'ambiguous', 'unmatched'] as const
export type Group = (typeof GROUPS)[number]
export const TONES = { matched: 'good', ambiguous: 'warn', unmatched: 'bad' } as const

export function groupOf(outcome: Outcome): Group {
  if (outcome === 'stored' || outcome === 'replaced' || outcome === 'unchanged') return 'matched'
  return outcome === 'several' || outcome === 'other_tracking' ? 'ambiguous' : 'unmatched'
}

interface Intake {
  rows: Row[]
  refusals: { key: string; file_name: string; failure: Failure }[]
  running: { controller: AbortController; progress: Progress } | null
}

/** The last drop. It outlives the page, so that one can look an order up and come back. */
export const useIntake = create<Intake>(() => ({ rows: [], refusals: [], running: null }))

const waiting: File[] = []

async function takeInOne(file: File, controller: AbortController): Promise<void> {
  const onProgress = (progress: Progress): void => useIntake.setState({ running: { controller, progress } })
  onProgress({ step: 'waybills.reading', done: 0 })
  const named = (): { key: string; file_name: string } => ({ key: crypto.randomUUID(), file_name: file.name })
  try {
    const waybills = await call('waybills.takeIn', await upload(file), {
      onProgress,
      signal: controller.signal,
    })
    useIntake.setState(({ rows }) => ({
      rows: [...rows, ...waybills.map((waybill) => ({ ...waybill, ...named() }))],
    }))
  } catch (error) {
    if (controller.signal.aborted) return
    useIntake.setState(({ refusals }) => ({
      refusals: [...refusals, { ...named(), failure: toFailure(error) }],
    }))
  }
}

/** Files that are dropped while others are being read join them. */
export async function takeIn(files: readonly File[]): Promise<void> {
  waiting.push(...files)
  if (useIntake.getState().running || files.length === 0) return
  const controller = new AbortController()
  useIntake.setState({ rows: [], refusals: [] })
  for (let file = waiting.shift(); file; file = waiting.shift()) {
    if (!controller.signal.aborted) await takeInOne(file, controller)
  }
  useIntake.setState({ running: null })
}

export function updateRow(key: string, changes: Partial<Row>): void {
  useIntake.setState(({ rows }) => ({
    rows: rows.map((row) => (row.key === key ? { ...row, ...changes } : row)),
  }))
}
