import { formulaEntries } from './formulas'
import { pointEntries } from './points'
import { levelRuleEntries } from './reach-levels'
import { referralEntries } from './referrals'
import { statementEntries } from './statement'

export const rewardEntries = [
  ...pointEntries,
  ...referralEntries,
  ...levelRuleEntries,
  ...formulaEntries,
  ...statementEntries,
] as const
