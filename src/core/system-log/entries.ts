import { findRecords } from './find-records'
import { logChoices, logEntry, logPage } from './list'
import { recordEntry } from './record'

export const systemLogEntries = [logPage, logEntry, logChoices, findRecords, recordEntry] as const
