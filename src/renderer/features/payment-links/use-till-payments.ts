import type { Cart } from '@core/counter/carts'
import { sum } from '@shared/arithmetic'
import type { PaymentMethod } from '@shared/payment-methods'
import { type Tender, tendered } from '@shared/payments/tenders'
import { useQuery } from '@tanstack/react-query'
import { useEffect, useEffectEvent } from 'react'
import { call, useRead } from '../../app/api'
import { useTranslator } from '../../app/translator'
import { useGateways } from './gateways'
import type { PaymentLinkView } from './LinkCode'

const BY_TRANSFER: readonly PaymentMethod[] = ['transfer_money', 'qrpay']
const BANK_LOOK_MS = 3000

interface Tendering {
  cart: Cart
  method: PaymentMethod
  /** What the next code is to ask for. */
  amount: number
  /** Runs a step, and shows why it failed. */
  attempt(step: () => Promise<unknown>): unknown
  /** Money has come in that the sale does not have yet. */
  onArrival(tender: Tender): void
}

export interface TillPayments {
  /** A key for each account of the chosen service, until its code is shown. */
  keys: { key: string; text: string; act(): void }[]
  shown: PaymentLinkView | undefined
  hasLapsed: boolean
}

export function useHasFeed(): boolean {
  return useRead('connections.active', { kind: 'feed' }).data?.some(({ is_paused }) => !is_paused) ?? false
}

async function saleNumberOf({ id }: Cart): Promise<string> {
  return (await call('counter.reserveNumber', { id })).display_id
}

/** What the bank has received under the sale's number. Without a network the cashier looks at the bank's app, as before. */
function useTransferred(cart: Cart, isShown: boolean): number {
  const { data } = useQuery({
    queryKey: ['transferred', cart.id],
    queryFn: async () => call('paymentLinks.transferred', { sale_number: await saleNumberOf(cart) }),
    enabled: useHasFeed() && isShown,
    refetchInterval: BANK_LOOK_MS,
    refetchIntervalInBackground: true,
    meta: { quiet: true },
  })
  return data?.amount ?? 0
}

/** Shows a service's code at the counter, and tells of money as it arrives, also for a sale that was on hold meanwhile. */
export function useTillPayments({ cart, method, amount, attempt, onArrival }: Tendering): TillPayments {
  const { t } = useTranslator()
  const links = useRead('paymentLinks.ofOrder', { order_id: cart.id }).data ?? []
  const accounts = useGateways().filter(({ service }) => service === method)
  const transferred = useTransferred(cart, BY_TRANSFER.includes(method))

  const taken = (methods: readonly PaymentMethod[]): number =>
    tendered(cart.tenders.filter((tender) => methods.includes(tender.method)))
  const throughLinks = [...Map.groupBy(links, (link) => link.method)].map(([by, ofMethod]) => ({
    method: by,
    amount: sum(ofMethod, (link) => link.refundable) - taken([by]),
  }))
  const byBank = {
    method: BY_TRANSFER.includes(method) ? method : 'transfer_money',
    amount: transferred - taken(BY_TRANSFER),
  }
  const arrived = [...throughLinks, byBank].find((tender) => tender.amount > 0)
  const arrive = useEffectEvent(onArrival)
  useEffect(() => {
    if (arrived?.method && arrived.amount) arrive({ method: arrived.method, amount: arrived.amount })
  }, [arrived?.method, arrived?.amount])

  const [latest] = links
  const isOfMethod = latest?.method === method
  const shown = isOfMethod && latest.standing === 'open' && latest.amount === amount ? latest : undefined
  const keys = (shown || amount <= 0 ? [] : accounts.slice(0, 4)).map(({ id, name }, index) => ({
    key: `F${index + 1}`,
    text: t('paymentLinks.till.show', { name }),
    act: () =>
      attempt(async () =>
        call('paymentLinks.create', {
          connection_id: id,
          order_id: cart.id,
          amount,
          sale_number: await saleNumberOf(cart),
        }),
      ),
  }))
  return { keys, shown, hasLapsed: isOfMethod && latest.standing === 'closed' }
}
