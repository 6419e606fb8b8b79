import { businessDate } from '@shared/dates'
import { Route } from '@shared/routes'
import { useEffect, useState } from 'react'
import type { ResultOf } from '../../app/api'
import { useSession } from '../../app/session'
import { useTranslator } from '../../app/translator'

export type Conversation = ResultOf<'inbox.conversation'>
export type Message = Conversation['messages'][number]
export type ConversationRow = ResultOf<'inbox.conversationsOf'>[number]

const TICK_MS = 10_000

export function chatOrderLink(conversationId: string, messageId?: string): string {
  return `${Route.ChatOrder}?conversation=${conversationId}${messageId ? `&message=${messageId}` : ''}`
}

/** A reply window closes while nothing in the shop changes. */
export function useNow(): number {
  const [now, setNow] = useState(Date.now)
  useEffect(() => {
    const timer = setInterval(() => setNow(Date.now()), TICK_MS)
    return () => clearInterval(timer)
  }, [])
  return now
}

/** Today's by its time, and any other by its day. */
export function useWhen(): (at: number) => string {
  const { time, day } = useTranslator()
  const { timezone } = useSession().shop
  const today = businessDate(useNow(), timezone)
  return (at) => (businessDate(at, timezone) === today ? time(at) : day(businessDate(at, timezone)))
}
