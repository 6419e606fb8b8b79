import { restockRepaired } from '../returns/repair'
import { away, balance } from './away'
import { takeBack } from './take-back'
import { writeOffs, writeOffsOf } from './write-offs'

export const outgoingEntries = [takeBack, restockRepaired, away, balance, writeOffs, writeOffsOf]
