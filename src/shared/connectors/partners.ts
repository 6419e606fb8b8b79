import type { Service } from './service'

export const PARTNER_SERVICES: readonly Service[] = []
