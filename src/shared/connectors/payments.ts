import type { Service } from './service'

export const PAYMENT_SERVICES: readonly Service[] = []
