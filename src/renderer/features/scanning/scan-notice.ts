import type { ScanTarget } from '@core/packing/identify'
import { create } from 'zustand'
import { playSound } from '../packing/sounds'

interface ScanNotice {
  reason: 'unknown' | 'several' | 'unsaved' | 'dialog' | 'rewritten'
  code: string
  /** What the user may open from the notice. */
  targets: ScanTarget[]
}

/** Why the last scan opened nothing. It stays until the next scan or page, or until it is closed. */
export const useScanNotice = create<{ notice?: ScanNotice }>(() => ({}))

export function showScanNotice(notice: ScanNotice): void {
  useScanNotice.setState({ notice })
  playSound('unknown')
}

/** Whether there was one. */
export function clearScanNotice(): boolean {
  if (!useScanNotice.getState().notice) return false
  useScanNotice.setState({ notice: undefined })
  return true
}
