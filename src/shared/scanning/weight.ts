export const WEIGHT_UNITS = ['kg', 'g', 'lb'] as const
export type WeightUnit = (typeof WEIGHT_UNITS)[number]

const GRAMS: Record<WeightUnit, number> = { kg: 1000, g: 1, lb: 453.59237 }

export function toGrams(amount: number, unit: WeightUnit): number {
  return Math.round(amount * GRAMS[unit])
}

export interface Weight {
  grams: number
  is_stable: boolean
}

/** What each scale that is sending shows now, by its id. */
export type Weights = Record<string, Weight>
