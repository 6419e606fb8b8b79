import type { Family } from '../frame/types'

export const einvoiceFamily: Family = { connectors: [], jobs: [], polls: [] }
