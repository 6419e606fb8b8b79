import type { Family } from '../frame/types'

export const carrierFamily: Family = { connectors: [], jobs: [], polls: [] }
