import type { Service } from './service'

export const CHANNEL_SERVICES: readonly Service[] = []
