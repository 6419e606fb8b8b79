import { isModifier, isSuffix, KeyBurst, MAX_GAP_MS } from '@shared/scanning/key-burst'
import type { Scan } from '@shared/scanning/scan'
import { isTextField, snapshotField } from './field-snapshot'

/** How long after its last key a scan without a suffix is taken as whole. */
const SILENCE_MS = MAX_GAP_MS + 40
const LATE_TIMER_MS = 20

/** Hears scanners that act as keyboards, wherever the focus is. Returns how to stop. */
export function listenToKeyboard(onScan: (scan: Scan) => void): () => void {
  let current: { burst: KeyBurst; restoreField(): void } | undefined
  let silence: ReturnType<typeof setTimeout> | undefined
  let lastSuffixAt = Number.NEGATIVE_INFINITY
  const swallowedKeys = new Set<string>()

  function swallow(event: KeyboardEvent): void {
    event.preventDefault()
    event.stopImmediatePropagation()
    // Buttons act when a key comes up.
    if (event.type === 'keydown') swallowedKeys.add(event.code)
  }

  function finish(ending: 'suffix' | 'silence'): boolean {
    clearTimeout(silence)
    const ended = current
    current = undefined
    const scan = ended?.burst.read(ending)
    if (!ended || !scan) return false
    ended.restoreField()
    onScan(scan)
    return true
  }

  function awaitSilence(): void {
    clearTimeout(silence)
    const dueAt = performance.now() + SILENCE_MS
    silence = setTimeout(() => {
      // The page was busy, so the rest of the scan may still be waiting its turn.
      if (performance.now() - dueAt > LATE_TIMER_MS) awaitSilence()
      else finish('silence')
    }, SILENCE_MS)
  }

  function onKeyDown(event: KeyboardEvent): void {
    swallowedKeys.delete(event.code)
    if (isModifier(event)) return
    if (current && !current.burst.isContinuedBy(event)) finish('silence')
    if (isSuffix(event)) {
      const followsSuffix = event.timeStamp - lastSuffixAt <= MAX_GAP_MS
      if (!finish('suffix') && !followsSuffix) return
      lastSuffixAt = event.timeStamp
      swallow(event)
      return
    }
    current ??= { burst: new KeyBurst(event.timeStamp), restoreField: snapshotField(event.target) }
    if (!current.burst.add(event)) {
      finish('silence')
      return
    }
    awaitSilence()
    // A field gets every key until the scan is certain, so that typing is never lost. Elsewhere a space
    // would press a button.
    if (current.burst.isFast && !isTextField(event.target)) swallow(event)
  }

  function onKeyUp(event: KeyboardEvent): void {
    if (swallowedKeys.delete(event.code)) swallow(event)
    if (event.key === 'Alt' && current?.burst.releaseAlt() && finish('suffix')) {
      lastSuffixAt = event.timeStamp
      swallow(event)
    }
  }

  const listening = new AbortController()
  const options = { capture: true, signal: listening.signal }
  window.addEventListener('keydown', onKeyDown, options)
  window.addEventListener('keyup', onKeyUp, options)
  return () => {
    clearTimeout(silence)
    listening.abort()
  }
}
