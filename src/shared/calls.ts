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

/** `due` holds the open ones whose time has come. */
export const REMINDER_TABS = [
  'due',
  ReminderStatus.Unprocessed,
  ReminderStatus.Processing,
  ReminderStatus.Success,
  ReminderStatus.Failed,
  ReminderStatus.Removed,
] as const
export type ReminderTab = (typeof REMINDER_TABS)[number]

export const REMINDER_OUTCOMES = Object.keys(STATUS_AFTER) as ReminderOutcome[]

/** Where a failed delivery stands: nobody has rung since it failed, its buyer did not answer just now, or they did. */
export const DELIVERY_CALL_TABS = ['due', 'waiting', 'done'] as const
export type DeliveryCallTab = (typeof DELIVERY_CALL_TABS)[number]

export const MAX_CALL_SECONDS = 86_400
/** In base 64 it must fit one command. */
export const MAX_RECORDING_BYTES = 3_500_000

/** Such as `2:05` or `1:02:05`. */
export function formatDuration(seconds: number): string {
  const [hours, minutes] = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60]
  const padded = (figure: number): string => String(figure).padStart(2, '0')
  return `${hours > 0 ? `${hours}:${padded(minutes)}` : minutes}:${padded(seconds % 60)}`
}

const WITH_UNITS = /^(?:(\d+) ?(?:h|giờ) ?)?(?:(\d+) ?(?:m|min|p|phút) ?)?(?:(\d+) ?(?:s|sec|giây))?$/

/** Reads seconds, `2:05`, `1:02:05` or `2m 5s`; null for anything else. Empty text is 0. */
export function parseDuration(text: string): number | null {
  const typed = text.trim().toLowerCase().replace(/\.0$/, '')
  const parts = /^\d+(:[0-5]?\d){0,2}$/.test(typed) ? typed.split(':') : WITH_UNITS.exec(typed)?.slice(1)
  const seconds = parts?.reduce((total, part) => total * 60 + Number(part ?? 0), 0)
  return seconds === undefined || seconds > MAX_CALL_SECONDS ? null : seconds
}
