import { addCall } from './calls'
import { settingEntries } from './settings'

export const carrierEntries = [...settingEntries, addCall]
