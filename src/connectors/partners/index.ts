import type { Family } from '../frame/types'

export const partnerFamily: Family = { connectors: [], jobs: [], polls: [] }
