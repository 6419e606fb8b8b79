import type { Family } from '../frame/types'

export const messageFamily: Family = { connectors: [], jobs: [], polls: [] }
