import { useEffect, useEffectEvent } from 'react'
import { isTextField } from './field-snapshot'

const LONGEST_GAP_MS = 500
const FEWEST_KEYS = 6

/** Tells the mean gap of keys that ended like a scan, outside any field, but came too slowly to be one. */
export function useSlowKeys(listener: (gapMs: number) => void): void {
  const onSlowKeys = useEffectEvent(listener)
  useEffect(() => {
    let times: number[] = []
    // A scan's own ending never gets here.
    function onKeyDown({ key, target, timeStamp, repeat }: KeyboardEvent): void {
      if (repeat || isTextField(target) || timeStamp - (times.at(-1) ?? 0) > LONGEST_GAP_MS) times = []
      if (key.length === 1) times.push(timeStamp)
      if (key !== 'Enter' && key !== 'Tab') return
      // Only the last keys count, because the first key of an earlier scan also gets here.
      const from = times.at(-FEWEST_KEYS)
      if (from !== undefined) onSlowKeys(Math.round((timeStamp - from) / FEWEST_KEYS))
      times = []
    }
    document.addEventListener('keydown', onKeyDown)
    return () => document.removeEventListener('keydown', onKeyDown)
  }, [])
}
