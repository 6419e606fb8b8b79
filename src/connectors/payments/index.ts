import type { Family } from '../frame/types'

export const paymentFamily: Family = { connectors: [], jobs: [], polls: [] }
