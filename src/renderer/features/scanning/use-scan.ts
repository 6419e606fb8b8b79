import type { ScanCommand } from '@shared/scanning/commands'
import type { HeardScan, Scan } from '@shared/scanning/scan'
import { useEffect, useEffectEvent, useState } from 'react'
import { openScanned, unlessBusy } from './open-scanned'
import { addTaker, type ScanHandler } from './scan-router'

let lastRank = 0

function useRank(): number {
  return useState(() => ++lastRank)[0]
}

/** Takes scans from keyboard and serial scanners, one at a time. The newest component that asks gets them. */
export function useScan(handler: ScanHandler): void {
  const rank = useRank()
  const onScan = useEffectEvent(handler)
  useEffect(() => addTaker(rank, { takes: 'scans', run: (code, scan) => onScan(code, scan) }), [rank])
}

/** For a list that shows what is scanned. What it answers false to opens as on any other screen. */
export function useScanToShow(show: (scan: Scan) => Promise<boolean>): void {
  useScan((_code, scan) => unlessBusy(scan, async () => (await show(scan)) || openScanned(scan)))
}

/** Takes a command barcode, in turn with scans. While nothing takes it, scanning it says so. */
export function useScanCommand(command: ScanCommand, handler: () => unknown, isEnabled = true): void {
  const rank = useRank()
  const onCommand = useEffectEvent(handler)
  useEffect(
    () => (isEnabled ? addTaker(rank, { takes: command, run: () => onCommand() }) : undefined),
    [rank, command, isEnabled],
  )
}

/** Takes every scan, commands too, with how it arrived. */
export function useScanTrial(handler: (heard: HeardScan) => void): void {
  const rank = useRank()
  const onScan = useEffectEvent(handler)
  useEffect(() => addTaker(rank, { takes: 'everything', run: (heard) => onScan(heard) }), [rank])
}
