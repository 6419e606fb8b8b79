import { commandEntries } from './commands'
import { resultEntries } from './results'
import { viewEntries } from './views'

export const bookingEntries = [...commandEntries, ...resultEntries, ...viewEntries] as const
