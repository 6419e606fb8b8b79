import { commandOf, type ScanCommand } from '@shared/scanning/commands'
import type { Scan } from '@shared/scanning/scan'
import { useEffect, useEffectEvent, useState } from 'react'
import { useAppEvent } from '../../app/api'
import { useTranslator } from '../../app/translator'
import { showFailure, showWarning } from '../../ui/toasts'
import { listenToKeyboard } from './keyboard-scanner'

/** `code` is the likeliest of the scan's readings. If it returns a promise, the next scan waits for that. */
export type ScanHandler = (code: string, scan: Scan) => unknown

/** By the order in which their components first rendered, so a dialog comes after its page. */
const handlers = new Map<number, ScanHandler>()
const commandHandlers = new Map<number, { command: ScanCommand; run(): unknown }>()
let lastRank = 0
let stopListening: (() => void) | undefined
let handled: Promise<unknown> = Promise.resolve()

function topRank(): number {
  return Math.max(...handlers.keys())
}

function runCommand(command: ScanCommand): unknown {
  const ranks = [...commandHandlers].filter(([, one]) => one.command === command).map(([rank]) => rank)
  const handler = commandHandlers.get(Math.max(...ranks))
  if (handler) return handler.run()
  const { t } = useTranslator.getState()
  return showWarning(t('scanning.commandNotHere', { command: t(`scanning.commands.${command}`) }))
}

function deliver(scan: Scan): void {
  const [code] = scan.readings
  const command = commandOf(code)
  handled = handled
    .then(() => (command ? runCommand(command) : handlers.get(topRank())?.(code, scan)))
    .catch(showFailure)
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

/** Takes a command barcode, in turn with scans. While nothing takes it, scanning it says so. */
export function useScanCommand(command: ScanCommand, handler: () => unknown, isEnabled = true): void {
  const [rank] = useState(() => ++lastRank)
  const onCommand = useEffectEvent(handler)
  useEffect(() => {
    if (isEnabled) commandHandlers.set(rank, { command, run: () => onCommand() })
    return () => void commandHandlers.delete(rank)
  }, [rank, command, isEnabled])
}
