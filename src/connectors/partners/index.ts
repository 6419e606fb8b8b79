import type { Family } from '../frame/types'
import { fulfilmentPartner } from './fulfilment/connector'
import { fulfilmentJobs, newsPoll } from './fulfilment/jobs'
import { storefronts, takeOrder } from './storefront/connector'

export const partnerFamily: Family = {
  connectors: [...storefronts, fulfilmentPartner],
  jobs: [takeOrder, ...fulfilmentJobs],
  polls: [newsPoll],
}
