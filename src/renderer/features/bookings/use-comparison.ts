import type { Progress } from '@shared/rpc'
import { useEffect, useRef, useState } from 'react'
import { call, type ResultOf } from '../../app/api'
import { showFailure } from '../../ui/toasts'

export type Quotes = ResultOf<'bookings.quote'>

interface Comparison {
  /** By the order's id. */
  quotes: ReadonlyMap<string, Quotes>
  progress: Progress | undefined
  start(orderIds: readonly string[]): Promise<void>
  stop(): void
}

/** Asks every carrier's price for one order after another. Stopping keeps those that have come. */
export function useComparison(): Comparison {
  const [quotes, setQuotes] = useState<ReadonlyMap<string, Quotes>>(new Map())
  const [progress, setProgress] = useState<Progress>()
  const running = useRef<AbortController>(undefined)
  useEffect(() => () => running.current?.abort(), [])

  async function start(orderIds: readonly string[]): Promise<void> {
    if (running.current) return
    running.current = new AbortController()
    const { signal } = running.current
    const unasked = orderIds.filter((id) => !quotes.has(id))
    try {
      for (const [done, order_id] of unasked.entries()) {
        if (signal.aborted) break
        setProgress({ step: 'bookings.comparing', done, total: unasked.length })
        const answer = await call('bookings.quote', { order_id })
        setQuotes((known) => new Map(known).set(order_id, answer))
      }
    } catch (error) {
      showFailure(error)
    } finally {
      running.current = undefined
      setProgress(undefined)
    }
  }

  return { quotes, progress, start, stop: () => running.current?.abort() }
}
