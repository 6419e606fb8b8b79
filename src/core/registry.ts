import { catalogEntries } from './catalog/entries'
import { variationIndex } from './catalog/search'
import { customerEntries } from './customers/entries'
import type { Follower } from './engine/changes'
import { importEntries } from './imports/entries'
import { inventoryEntries } from './inventory/entries'
import { moneyEntries } from './money/entries'
import { orderEntries } from './orders/entries'
import { orderIndex } from './orders/search-index'
import { packingEntries } from './packing/entries'
import { printingEntries } from './printing/entries'
import { returnEntries } from './returns/entries'
import { setupEntries } from './setup/entries'
import { shopEntries } from './shop/entries'
import { staffEntries } from './staff/entries'
import { stockEntries } from './stock/entries'

/** Every command and query. This list is the contract of the screens, the command line and outside programs. */
export const coreEntries = [
  ...setupEntries,
  ...shopEntries,
  ...staffEntries,
  ...customerEntries,
  ...catalogEntries,
  ...stockEntries,
  ...moneyEntries,
  ...orderEntries,
  ...returnEntries,
  ...importEntries,
  ...inventoryEntries,
  ...printingEntries,
  ...packingEntries,
]

export const followers: readonly Follower[] = [variationIndex, orderIndex]
