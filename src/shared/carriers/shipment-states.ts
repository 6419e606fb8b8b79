const RANKS = {
  request_received: 1,
  on_the_way: 2,
  delay_delivery: 2.5,
  out_for_delivery: 2.6,
  undeliverable: 2.7,
  delivered: 3,
  returning: 4,
  returned: 5,
  canceled: 7,
} as const

export type ShipmentState = keyof typeof RANKS

/** In the order of their ranks. */
export const SHIPMENT_STATES = Object.keys(RANKS) as ShipmentState[]

export function isShipmentState(state: string): state is ShipmentState {
  return Object.hasOwn(RANKS, state)
}

/** Any state that Sampan does not know ranks 0, as does having none. */
export function shipmentRank(state: string | null): number {
  return state !== null && isShipmentState(state) ? RANKS[state] : 0
}

export function compareShipmentStates(
  one: string | null,
  other: string | null,
): 'before' | 'equal' | 'after' {
  const difference = shipmentRank(one) - shipmentRank(other)
  if (difference === 0) return 'equal'
  return difference < 0 ? 'before' : 'after'
}

/** The carrier has the parcel and is taking it to the buyer. */
export function isUnderWay(state: string | null): boolean {
  return shipmentRank(state) >= RANKS.on_the_way && shipmentRank(state) < RANKS.delivered
}

function isFinal(state: string | null): boolean {
  return state === 'delivered' || state === 'returned' || state === 'canceled'
}

/** Whether a parcel can go from one state to another. It goes back only for another try at delivering it. */
export function canFollow(current: ShipmentState | null, next: ShipmentState): boolean {
  if (compareShipmentStates(next, current) === 'after') return true
  return (isUnderWay(current) || current === 'returning') && (isUnderWay(next) || next === 'delivered')
}

export type NewsVerdict = 'recorded' | 'repeated' | 'late'

/** What to do with news of a parcel. Without its time, news can only move the parcel up in rank. */
export function judgeNews(
  current: { state: ShipmentState | null; state_at: number | null },
  next: ShipmentState,
  happenedAt?: number,
): NewsVerdict {
  const isNewer = happenedAt !== undefined && happenedAt > (current.state_at ?? 0)
  const isOlder = happenedAt !== undefined && happenedAt < (current.state_at ?? 0)
  switch (compareShipmentStates(next, current.state)) {
    case 'equal':
      return isNewer && isUnderWay(next) ? 'recorded' : 'repeated'
    case 'before':
      return isNewer && canFollow(current.state, next) ? 'recorded' : 'late'
    case 'after':
      // Staff note a step when they hear of it, which may be after the carrier has already finished.
      return !isOlder || (isFinal(next) && !isFinal(current.state)) ? 'recorded' : 'late'
  }
}

export const CALL_OUTCOMES = ['redeliver', 'no_answer', 'refused', 'other'] as const
export type CallOutcome = (typeof CALL_OUTCOMES)[number]

export const CLAIM_REASONS = ['lost', 'damaged'] as const
export type ClaimReason = (typeof CLAIM_REASONS)[number]
