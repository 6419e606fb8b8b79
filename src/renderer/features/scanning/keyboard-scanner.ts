import { isModifier, isSuffix, KeyBurst, MAX_GAP_MS, suffixName } from '@shared/scanning/key-burst'
import type { HeardScan } from '@shared/scanning/scan'
import { snapshotField, takesTyping } from './field-snapshot'

/** Added to a burst's longest gap, before a scan without a suffix is taken as whole. */
const SILENCE_MARGIN_MS = 40
/** A scanner may pause before its suffix, and nobody reaches for Enter so soon after a scan. */
const LATE_SUFFIX_MS = 250
const LATE_TIMER_MS = 20

/** Hears scanners that act as keyboards, wherever the focus is. Returns how to stop. */
export function listenToKeyboard(onScan: (heard: HeardScan) => void): () => void {
  let current: { burst: KeyBurst; restoreField(): void } | undefined
  let silence: ReturnType<typeof setTimeout> | undefined
  let lastKeyAt = 0
  /** Until then, a suffix belongs to the last scan. */
  let suffixesUntil = Number.NEGATIVE_INFINITY
  const swallowedKeys = new Set<string>()

  function swallow(event: KeyboardEvent): void {
    event.preventDefault()
    event.stopImmediatePropagation()
    // Buttons act when a key comes up.
    if (event.type === 'keydown') swallowedKeys.add(event.code)
  }

  function swallowSuffix(event: KeyboardEvent): void {
    suffixesUntil = event.timeStamp + MAX_GAP_MS
    swallow(event)
  }

  function finish(suffix?: string): boolean {
    clearTimeout(silence)
    const ended = current
    current = undefined
    const heard = ended?.burst.read(suffix)
    if (!ended || !heard) return false
    suffixesUntil = lastKeyAt + LATE_SUFFIX_MS
    ended.restoreField()
    onScan(heard)
    return true
  }

  function awaitSilence(): void {
    clearTimeout(silence)
    const silenceMs = (current?.burst.maxGapMs ?? 0) + SILENCE_MARGIN_MS
    const dueAt = performance.now() + silenceMs
    silence = setTimeout(() => {
      // The page was busy, so the rest of the scan may still be waiting its turn.
      if (performance.now() - dueAt > LATE_TIMER_MS) awaitSilence()
      else finish()
    }, silenceMs)
  }

  function onKeyDown(event: KeyboardEvent): void {
    swallowedKeys.delete(event.code)
    if (isModifier(event)) return
    if (current && !current.burst.isContinuedBy(event)) finish()
    if (isSuffix(event)) {
      if (finish(suffixName(event)) || event.timeStamp <= suffixesUntil) swallowSuffix(event)
      return
    }
    current ??= { burst: new KeyBurst(event.timeStamp), restoreField: snapshotField(event.target) }
    const { burst } = current
    if (!burst.add(event)) {
      // Such as a function key, which would otherwise set off a shortcut.
      if (finish(burst.isCertain ? suffixName(event) : undefined)) swallowSuffix(event)
      return
    }
    lastKeyAt = event.timeStamp
    awaitSilence()
    // A field gets every key until the scan is certain, so that typing is never lost. Elsewhere a space
    // would press a button.
    if (burst.isCertain || (burst.isFast && !takesTyping(event.target))) swallow(event)
  }

  function onKeyUp(event: KeyboardEvent): void {
    if (swallowedKeys.delete(event.code)) swallow(event)
    const suffix = event.key === 'Alt' ? current?.burst.releaseAlt() : undefined
    if (suffix && finish(suffix)) swallowSuffix(event)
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
