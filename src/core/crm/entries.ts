import { settingEntries } from './settings'

export const crmEntries = [...settingEntries]
