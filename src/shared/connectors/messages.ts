import type { Service } from './service'

export const MESSAGE_SERVICES: readonly Service[] = []
