import { toGrams, type Weight, type WeightUnit } from '@shared/scanning/weight'

/** How long a weight must stay the same, on a scale that does not say when it is stable. */
const SETTLE_MS = 600
/** A scale that is switched off leaves its port open, and its last weight must not go to the next parcel. */
const FORGET_MS = 5000

const LINE =
  /^(?:(ST|US)[, ]+)?(?:(?:GS|NT|GW|NW)[,: ]*)?([+-]?) *(\d{1,7}(?:[.,]\d{1,4})?)[, ]*(kg|g|lb)?s?$/i

/** `is_stable` is left out if the line does not say. An overload, a tare or noise is no weight. */
export function readWeight(
  line: string,
  unit: WeightUnit,
): { grams: number; is_stable?: boolean } | undefined {
  const [, state, sign, digits, ownUnit] = LINE.exec(line.trim()) ?? []
  if (!digits) return undefined
  const grams = toGrams(Number(digits.replace(',', '.')), (ownUnit?.toLowerCase() as WeightUnit) ?? unit)
  return {
    grams: sign === '-' && grams > 0 ? -grams : grams,
    is_stable: state ? state.toUpperCase() === 'ST' : undefined,
  }
}

/** Follows the lines that one scale sends, and tells when its weight changes. */
export class Scale {
  weight: Weight | undefined
  private readonly unit: WeightUnit
  private readonly onChange: () => void
  private settling: NodeJS.Timeout | undefined
  private forgetting: NodeJS.Timeout | undefined

  constructor(unit: WeightUnit, onChange: () => void) {
    this.unit = unit
    this.onChange = onChange
  }

  hear(line: string): void {
    const read = readWeight(line, this.unit)
    if (!read) {
      this.forget()
      return
    }
    clearTimeout(this.forgetting)
    this.forgetting = setTimeout(() => this.forget(), FORGET_MS)
    const { grams, is_stable } = read
    if (is_stable === undefined && grams === this.weight?.grams) return
    clearTimeout(this.settling)
    this.show({ grams, is_stable: is_stable ?? false })
    if (is_stable === undefined) {
      this.settling = setTimeout(() => this.show({ grams, is_stable: true }), SETTLE_MS)
    }
  }

  forget(): void {
    clearTimeout(this.settling)
    clearTimeout(this.forgetting)
    this.show(undefined)
  }

  private show(weight: Weight | undefined): void {
    if (weight?.grams === this.weight?.grams && weight?.is_stable === this.weight?.is_stable) return
    this.weight = weight
    this.onChange()
  }
}
