import { present } from '@shared/collections'

export interface Measurement {
  name: string
  value: number
  unit: 'ms' | 's' | 'MB'
  /** Null for a figure that is only shown. */
  budget: number | null
  baseline?: { name: string; value: number }
}

export interface Figure extends Measurement {
  ok: boolean
}

function rounded(value: number): number {
  return Number(value.toPrecision(3))
}

export function judge({ name, value, budget, unit, baseline }: Measurement): Figure {
  return {
    name,
    value: rounded(value),
    budget: budget === null ? null : rounded(budget),
    unit,
    ok: budget === null || value <= budget,
    baseline: baseline && { name: baseline.name, value: rounded(baseline.value) },
  }
}

export function figureLine({ name, value, budget, unit, ok, baseline }: Figure): string {
  return [
    ok ? 'ok  ' : 'OVER',
    name.padEnd(56),
    `${value} ${unit}`.padStart(9),
    (budget === null ? '' : `budget ${budget} ${unit}`).padEnd(16),
    baseline ? `${baseline.name}: ${baseline.value} ${unit}` : '',
  ]
    .join('  ')
    .trimEnd()
}

/** By nearest rank, so the answer is always a time that was measured. */
function percentile(samples: readonly number[], share: number): number {
  return present(samples.toSorted((a, b) => a - b)[Math.ceil(samples.length * share) - 1])
}

export function median(samples: readonly number[]): number {
  return percentile(samples, 0.5)
}

export function p95(samples: readonly number[]): number {
  return percentile(samples, 0.95)
}

/** In milliseconds. */
export async function timeOf(work: () => unknown): Promise<number> {
  const start = performance.now()
  await work()
  return performance.now() - start
}

/** One after another, so that no run waits behind the last. */
export async function inTurn<Item, Result>(
  items: readonly Item[],
  work: (item: Item) => Promise<Result>,
): Promise<Result[]> {
  const results: Result[] = []
  for (const item of items) results.push(await work(item))
  return results
}

export function range(length: number): number[] {
  return Array.from({ length }, (_, index) => index)
}
