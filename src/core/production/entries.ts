import { billEntries } from './bills'
import { costEntries } from './costs'
import { detail } from './detail'
import { recordOutput } from './output'

export const productionEntries = [...billEntries, ...costEntries, recordOutput, detail]
