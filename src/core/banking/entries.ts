import { choiceEntries } from './choices'
import { feedEntries } from './feed'
import { importEntries } from './import-statement'
import { listEntries } from './list'
import { amendEntries } from './payouts/amend'
import { closingEntries } from './payouts/closing'
import { payoutImportEntries } from './payouts/import-payout'
import { payoutLists } from './payouts/lists'
import { settleEntries } from './settle'
import { undoEntries } from './undo'

export const bankingEntries = [
  ...importEntries,
  ...feedEntries,
  ...listEntries,
  ...choiceEntries,
  ...settleEntries,
  ...undoEntries,
  ...payoutImportEntries,
  ...payoutLists,
  ...closingEntries,
  ...amendEntries,
] as const
