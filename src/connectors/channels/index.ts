import type { Family } from '../frame/types'

export const channelFamily: Family = { connectors: [], jobs: [], polls: [] }
