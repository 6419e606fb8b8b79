import { formulaEntries } from './formulas'
import { pointEntries } from './points'
import { referralEntries } from './referrals'
import { statementEntries } from './statement'

export const rewardEntries = [
  ...pointEntries,
  ...referralEntries,
  ...formulaEntries,
  ...statementEntries,
] as const
