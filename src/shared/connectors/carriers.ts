import type { Service } from './service'

export const CARRIER_SERVICES: readonly Service[] = []
