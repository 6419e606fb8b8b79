import { listButtons } from './button'
import { dryRun } from './dry-run'
import { noticePage, runPage } from './log'
import { takePrints } from './prints'
import { ruleEntries } from './rules'
import { retry, runDue } from './run'

export const automationEntries = [
  ...ruleEntries,
  runDue,
  retry,
  dryRun,
  takePrints,
  runPage,
  noticePage,
  listButtons,
]
