import { describingEntries } from './design/describe'
import { fieldEntries } from './design/fields'
import { permissionEntries } from './design/permissions'
import { tableEntries } from './design/tables'
import { listingEntries } from './listing/queries'
import { buttonEntries } from './records/buttons'
import { recordCommands } from './records/commands'
import { importEntries } from './records/importing'
import { recordQueries } from './records/queries'
import { settingEntries } from './settings'
import { viewEntries } from './views'

export const crmEntries = [
  ...settingEntries,
  ...describingEntries,
  ...tableEntries,
  ...fieldEntries,
  ...permissionEntries,
  ...viewEntries,
  ...listingEntries,
  ...recordQueries,
  ...recordCommands,
  ...buttonEntries,
  ...importEntries,
]
