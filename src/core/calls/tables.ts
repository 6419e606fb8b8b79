import type {
  CallDirection,
  CallType,
  InspectionVerdict,
  ReminderKind,
  ReminderOutcome,
  ReminderStatus,
} from '@shared/calls'
import type { Day } from '@shared/dates'
import type { Stamp } from '../engine/context'

/** Someone to ring. Their customer is found by the phone, so merging or deleting customers needs nothing here. */
export interface Reminder {
  id: string
  kind: ReminderKind
  status: ReminderStatus
  name: string
  phone: string
  /** What it is about, or what a lead went on to order. */
  order_id: string | null
  assignee_id: string | null
  source: number | null
  note: string
  due_at: number
  attempts: number
  inserted_at: number
  search_text: string
}

export interface PhoneLine {
  id: string
  name: string
  /** The shop's own number. */
  hotline: string
  /** The phone system that carries it. */
  sip_type: string
  is_removed: number
}

export interface CallRecord {
  id: string
  /** Its id in the phone system. */
  custom_id: string | null
  line_id: string | null
  direction: CallDirection
  type: CallType
  /** The other party's. */
  phone: string
  order_id: string | null
  user_id: string | null
  created_time: number
  business_date: Day
  answered_time: number | null
  /** Seconds of talk. */
  duration: number
  /** The address of a recording that is kept elsewhere. */
  record_file: string
  /** The media type of its row in `call_recordings`, if it has one. */
  recording_type: string | null
  sip_type: string
  note: string
  origin: 'staff' | 'file' | 'system'
  search_text: string
}

export interface CallTables {
  call_reminders: Reminder
  /** `outcome` is null for a step that was no call. */
  reminder_steps: Stamp & {
    id: string
    reminder_id: string
    status: ReminderStatus
    outcome: ReminderOutcome | null
    note: string
  }
  phone_lines: PhoneLine
  phone_line_users: { id: string; line_id: string; user_id: string; extension: string; can_see_logs: number }
  call_records: CallRecord
  /** By call. */
  call_recordings: { id: string; base64: string }
  /** By order. */
  order_inspections: Stamp & {
    id: string
    inspector_id: string
    verdict: InspectionVerdict | null
    note: string
  }
}

export const CALL_TABLE_CLASSES = {
  call_reminders: 'shared',
  reminder_steps: 'shared',
  phone_lines: 'shared',
  phone_line_users: 'shared',
  call_records: 'shared',
  call_recordings: 'confidential',
  order_inspections: 'shared',
} as const
