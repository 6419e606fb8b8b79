import { failedDeliveries } from './failed-deliveries'
import { inspectionEntries } from './inspections'
import { lineEntries } from './lines'
import { logEntries } from './log'
import { reminderQueries } from './reminder-lists'
import { reminderCommands } from './reminders'
import { reportedEntries } from './reported'

export const callEntries = [
  ...reminderCommands,
  ...reminderQueries,
  failedDeliveries,
  ...lineEntries,
  ...logEntries,
  ...reportedEntries,
  ...inspectionEntries,
] as const
