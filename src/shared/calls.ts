import { DELAY_UNITS, type DelayUnit } from './notifications'

export const ReminderStatus = { Unprocessed: 0, Processing: 3, Success: 1, Failed: 2, Removed: 7 } as const
export type ReminderStatus = (typeof ReminderStatus)[keyof typeof ReminderStatus]
export const OPEN_REMINDERS: readonly ReminderStatus[] = [
  ReminderStatus.Unprocessed,
  ReminderStatus.Processing,
]

/** A lead is someone who has yet to buy. */
export const REMINDER_KINDS = ['lead', 'reminder'] as const
export type ReminderKind = (typeof REMINDER_KINDS)[number]

/** What came of a call, and the status in which that leaves its reminder. */
export const STATUS_AFTER = {
  no_answer: ReminderStatus.Processing,
  call_later: ReminderStatus.Processing,
  success: ReminderStatus.Success,
  declined: ReminderStatus.Failed,
  wrong_number: ReminderStatus.Failed,
} as const
export type ReminderOutcome = keyof typeof STATUS_AFTER

export const CALL_DIRECTIONS = ['inbound', 'outbound'] as const
export type CallDirection = (typeof CALL_DIRECTIONS)[number]

export const CALL_TYPES = ['answered', 'missed', 'busy', 'voicemail', 'failed'] as const
export type CallType = (typeof CALL_TYPES)[number]

export const INSPECTION_VERDICTS = ['passed', 'failed'] as const
export type InspectionVerdict = (typeof INSPECTION_VERDICTS)[number]

export function delayMs(delay: { default_time: number; default_time_type: DelayUnit }): number {
  return delay.default_time * DELAY_UNITS[delay.default_time_type]
}
