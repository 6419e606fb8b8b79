import { parse, v5 } from 'uuid'
import type { Envelope } from './context'

const NAMESPACE = parse('6f0b7d1e-52c4-4a0e-9a57-3d1c8e4b2f90')
const utf8 = new TextEncoder()

/** The same id on every station for the same natural key. */
export function naturalId(...key: (string | number | null)[]): string {
  return v5(utf8.encode(JSON.stringify(key)), NAMESPACE)
}

function hex(value: number, digits: number): string {
  return value.toString(16).padStart(digits, '0').slice(-digits)
}

/** UUIDv7s that follow from the envelope alone. Those of one series sort in the order in which they were made. */
export function idSequence(envelope: Pick<Envelope, 'id' | 'at' | 'sequence'>): (series?: string) => string {
  const time = hex(envelope.at, 12)
  const origin = `${time.slice(0, 8)}-${time.slice(8)}-7${hex(envelope.sequence, 3)}`
  const started = new Map<string, { prefix: string; counter: number }>()
  return (name = '') => {
    const series = started.get(name) ?? {
      prefix: `${origin}-${naturalId(envelope.id + name).slice(19, 30)}`,
      counter: 0,
    }
    started.set(name, series)
    return series.prefix + hex(series.counter++, 6)
  }
}
