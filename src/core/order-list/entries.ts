import type { Follower } from '../engine/changes'
import { orderPage, selectIds, selectionFacts, statusCounts } from './list'
import { orderIndex } from './search-index'

export const orderListEntries = [orderPage, statusCounts, selectIds, selectionFacts]

export const orderListFollowers: Follower[] = [orderIndex]
