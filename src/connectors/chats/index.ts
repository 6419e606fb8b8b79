import type { Family } from '../frame/types'

export const chatFamily: Family = { connectors: [], jobs: [], polls: [] }
