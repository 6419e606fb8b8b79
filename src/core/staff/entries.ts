import { listMembers, listPeople, savePerson } from './people'
import { profileEntries } from './profiles'
import { listShifts, removeShift, saveShift } from './shifts'
import { teamEntries } from './teams'

export const staffEntries = [
  listPeople,
  savePerson,
  listMembers,
  ...profileEntries,
  listShifts,
  saveShift,
  removeShift,
  ...teamEntries,
]
