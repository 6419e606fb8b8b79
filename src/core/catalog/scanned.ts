import { unique } from '@shared/collections'
import { businessDate } from '@shared/dates'
import { type Gs1Code, readGs1 } from '@shared/scanning/gs1'
import { z } from 'zod'
import { ScannedCode } from '../engine/fields'

export const ScanInput = z.strictObject({
  readings: z.array(ScannedCode).min(1).max(100),
  is_repaired: z.boolean().default(false),
})

/**
 * What the likeliest reading that names anything names. A repaired scan gives what all of its readings name,
 * so that more than one means doubt.
 */
export async function resolveScan<Found extends { id: string }>(
  { readings, is_repaired }: z.output<typeof ScanInput>,
  find: (code: string) => Promise<Found[]>,
): Promise<{ code: string; found: Found[] }> {
  const hits: { code: string; found: Found[] }[] = []
  for (const code of unique(readings.filter(Boolean))) {
    const found = await find(code)
    if (found.length > 0) hits.push({ code, found })
    if (found.length > 0 && !is_repaired) break
  }
  const all = hits.flatMap((hit) => hit.found)
  return {
    code: hits[0]?.code ?? readings[0] ?? '',
    found: [...new Map(all.map((one) => [one.id, one])).values()],
  }
}

export interface ScannedAmount {
  gs1: Gs1Code | null
  /** The pieces or kilograms that the code states, or else one. */
  quantity: number
  caution: 'expired' | 'unclear' | null
}

export function amountOf(code: string, now: number, timezone: string): ScannedAmount {
  const gs1 = readGs1(code)
  if (!gs1) return { gs1: null, quantity: 1, caution: null }
  const quantity = gs1.quantity ?? (gs1.weight_grams ? gs1.weight_grams / 1000 : 1)
  const isExpired = gs1.expiry !== null && gs1.expiry < businessDate(now, timezone)
  if (isExpired) return { gs1, quantity, caution: 'expired' }
  return { gs1, quantity, caution: gs1.unclear ? 'unclear' : null }
}
