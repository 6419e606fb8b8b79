import { byHandEntries } from './by-hand'
import { logEntries } from './log'
import { templateEntries } from './templates'

export const messageEntries = [...templateEntries, ...byHandEntries, ...logEntries]
