import { addCall } from './calls'
import { claimEntries } from './claims'
import { recordState } from './record-state'
import { settingEntries } from './settings'
import { shipmentEntries } from './shipments'

export const carrierEntries = [...settingEntries, ...shipmentEntries, recordState, addCall, ...claimEntries]
