import type { HookRequest } from '../frame/types'

export function decodePairs(text: string): Record<string, string | undefined> {
  return Object.fromEntries(new URLSearchParams(text))
}

/** VNPay and OnePay send the same fields by GET or as a form, as each merchant is set up. */
export function pairsOf({ method, query, body }: HookRequest): Record<string, string | undefined> {
  return method === 'GET' ? query : { ...query, ...decodePairs(body.toString()) }
}
