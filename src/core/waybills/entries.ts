import { waybillCommands } from './commands'
import { fileEntries } from './files'
import { matchLabels } from './match'
import { sortCodeEntries } from './sort-codes'
import { waybillViews } from './views'

export const waybillEntries = [
  ...waybillCommands,
  ...waybillViews,
  ...fileEntries,
  matchLabels,
  ...sortCodeEntries,
]
