import { waybillCommands } from './commands'
import { matchLabels } from './match'
import { sortCodeEntries } from './sort-codes'
import { waybillViews } from './views'

export const waybillEntries = [...waybillCommands, ...waybillViews, matchLabels, ...sortCodeEntries]
