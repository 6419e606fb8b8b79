import { z } from 'zod'
import { query } from '../engine/entries'
import { Id } from '../engine/fields'
import { readAutomations } from './store'

/** The rules that a button field of a table may run. */
export const listButtons = query({
  name: 'automations.buttons',
  needs: 'staff',
  reads: ['automations'],
  input: z.strictObject({ table_id: Id }),
  async run(db, { table_id }) {
    return (await readAutomations(db))
      .filter(({ rule: { trigger } }) => trigger.type === 'record_button' && trigger.table_id === table_id)
      .map(({ id, name }) => ({ id, name }))
  },
})
