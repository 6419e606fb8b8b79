import type { Follower } from '../engine/changes'
import { bulk } from './bulk'
import { listEntries } from './list'
import { orderIndex } from './search-index'
import { viewEntries } from './views'

export const orderListEntries = [...listEntries, ...viewEntries, bulk]

export const orderListFollowers: Follower[] = [orderIndex]
