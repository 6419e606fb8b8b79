import type { Scan } from '@shared/scanning/scan'
import { useEffect, useEffectEvent, useState } from 'react'
import { useAppEvent } from '../../app/api'
import { showFailure } from '../../ui/toasts'
import { listenToKeyboard } from './keyboard-scanner'

/** `code` is the likeliest of the scan's readings. If it returns a promise, the next scan waits for that. */
export type ScanHandler = (code: string, scan: Scan) => unknown

/** By the order in which their components first rendered, so a dialog comes after its page. */
const handlers = new Map<number, ScanHandler>()
let lastRank = 0
let stopListening: (() => void) | undefined
let handled: Promise<unknown> = Promise.resolve()

function topRank(): number {
  return Math.max(...handlers.keys())
}

function deliver(scan: Scan): void {
  handled = handled.then(() => handlers.get(topRank())?.(scan.readings[0], scan)).catch(showFailure)
}

function register(rank: number, handler: ScanHandler): () => void {
  if (handlers.size === 0) stopListening = listenToKeyboard(deliver)
  handlers.set(rank, handler)
  return () => {
    handlers.delete(rank)
    if (handlers.size === 0) stopListening?.()
  }
}

/** Takes scans from keyboard and serial scanners, one at a time. The newest component that asks gets them. */
export function useScan(handler: ScanHandler): void {
  const [rank] = useState(() => ++lastRank)
  const onScan = useEffectEvent(handler)
  useEffect(() => register(rank, (code, scan) => onScan(code, scan)), [rank])
  useAppEvent((event) => {
    if (event.type === 'scanned' && rank === topRank()) deliver(event.scan)
  })
}
