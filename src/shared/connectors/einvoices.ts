import type { Service } from './service'

export const EINVOICE_SERVICES: readonly Service[] = []
