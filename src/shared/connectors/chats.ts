import type { Service } from './service'

export const CHAT_SERVICES: readonly Service[] = []
