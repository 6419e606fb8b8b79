import { Can } from '@shared/permissions'
import { z } from 'zod'
import { job } from '../host/entries'

/** Finds the commune that each line of a typed, pasted or loaded list names. It stores nothing. */
const readList = job({
  name: 'sortCodes.readList',
  needs: Can.ManageSettings,
  lane: 'files',
  reads: [],
  input: z.strictObject({ text: z.string() }),
  run: async ({ text }, { shop, signal }) =>
    (await import('./sort-code-list')).readSortCodeList(text, shop.country_code, signal),
})

export const waybillJobs = [readList]
