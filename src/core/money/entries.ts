import { Can } from '@shared/permissions'
import { query } from '../engine/entries'
import { NoInput } from '../engine/fields'

const balances = query({
  name: 'money.balances',
  needs: Can.ManageCashFlow,
  reads: ['money_accounts'],
  input: NoInput,
  async run(db) {
    return db.selectFrom('money_accounts').selectAll().orderBy('type').execute()
  },
})

export const moneyEntries = [balances]
