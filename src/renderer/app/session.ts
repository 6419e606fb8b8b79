import type { Shop } from '@core/shop/tables'
import { present } from '@shared/collections'
import { businessDate, type Day, MINUTE_MS } from '@shared/dates'
import { type Actor, may, type Needs } from '@shared/permissions'
import { createContext, useContext, useEffect, useState } from 'react'

export interface Session {
  shop: Shop
  user: Actor
}

export const SessionContext = createContext<Session | null>(null)

export function useSession(): Session {
  return present(useContext(SessionContext))
}

export function useMay(needs: Needs): boolean {
  return may(useSession().user, needs)
}

/** The shop's day, which moves on at its midnight while the app stays open. */
export function useToday(): Day {
  const { timezone } = useSession().shop
  const [today, setToday] = useState(() => businessDate(Date.now(), timezone))
  useEffect(() => {
    const timer = setInterval(() => setToday(businessDate(Date.now(), timezone)), MINUTE_MS)
    return () => clearInterval(timer)
  }, [timezone])
  return today
}
