import { isAbsolute } from 'node:path'
import { Id } from '@core/engine/fields'
import { stocktakingScheme } from '@shared/goods/stocktaking'
import { Can } from '@shared/permissions'
import { z } from 'zod'
import { job } from '../../host/entries'
import { saveSheets } from '../write/save'
import { readCounts } from './read'
import { countSheet, reviewSheet } from './sheets'

const StocktakeFile = z.strictObject({
  id: Id,
  file: z.string().refine((file) => isAbsolute(file) && !file.includes('\0')),
})

const exportSheet = job({
  name: 'exports.countSheet',
  needs: stocktakingScheme.needs,
  lane: 'files',
  reads: [],
  input: StocktakeFile.extend({ is_blind: z.boolean().default(false) }),
  run: async ({ id, file, is_blind }, context) =>
    saveSheets(file, [await countSheet(id, is_blind, context)], context),
})

const exportReview = job({
  name: 'exports.countReview',
  needs: stocktakingScheme.needs,
  lane: 'files',
  reads: [],
  input: StocktakeFile,
  run: async ({ id, file }, context) => saveSheets(file, [await reviewSheet(id, context)], context),
})

/** Only reads: `stocktaking.count` records the lines once the user has said when they were counted. */
const readSheet = job({
  name: 'stocktaking.readSheet',
  needs: Can.CountStock,
  lane: 'files',
  reads: [],
  input: StocktakeFile,
  run: ({ id, file }, context) => readCounts(id, file, context),
})

export const countSheetJobs = [exportSheet, exportReview, readSheet]
