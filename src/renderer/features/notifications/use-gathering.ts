import { MINUTE_MS } from '@shared/dates'
import { NOTICED_TABLES } from '@shared/notifications'
import { useEffect, useRef } from 'react'
import { call, useAppEvent } from '../../app/api'

/** Changes that come together make one notice. */
const SETTLE_MS = 1200
/** Reminders are looked for each minute, and overdue parcels, which cost more to find, less often. */
const MINUTES_BETWEEN_TIMED = 15
const MOST_OWN_ORDERS = 100

let ownOrderIds: string[] = []

/** The user is not told of an order that they have just made themselves. */
export function noteOwnOrder(id: string): void {
  ownOrderIds = [...ownOrderIds, id].slice(-MOST_OWN_ORDERS)
}

function gather(is_timed: boolean): void {
  // Nothing is lost by a failure: the next time starts from the same rows.
  call('notifications.gather', { is_timed, own_order_ids: ownOrderIds }).catch(() => {})
}

export function useGathering(): void {
  const timer = useRef<ReturnType<typeof setTimeout>>(undefined)
  useAppEvent((event) => {
    if (event.type !== 'changed' || !NOTICED_TABLES.some((table) => event.tables.includes(table))) return
    timer.current ??= setTimeout(() => {
      timer.current = undefined
      gather(false)
    }, SETTLE_MS)
  })
  useEffect(() => {
    // The first list is drawn before this asks for anything.
    const first = setTimeout(() => gather(true), SETTLE_MS)
    let minutes = 0
    const later = setInterval(() => gather(++minutes % MINUTES_BETWEEN_TIMED === 0), MINUTE_MS)
    return () => {
      clearTimeout(first)
      clearInterval(later)
      clearTimeout(timer.current)
    }
  }, [])
}
