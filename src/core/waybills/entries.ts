import { waybillCommands } from './commands'
import { sortCodeEntries } from './sort-codes'
import { waybillViews } from './views'

export const waybillEntries = [...waybillCommands, ...waybillViews, ...sortCodeEntries]
