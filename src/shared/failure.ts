import type { MessageKey } from './locales'
import type { Permission } from './permissions'
import type { WarehousePermission } from './warehouse-permissions'

/** Numbered codes that the error handler treats specially. Every other code is a key in the locales. */
export const MessageCode = { RefundOverPaid: 182, General: 199, CodeInUse: 415 } as const

export type MessageParams = Record<string, string | number>

/** Something to tell a user, still in no language. */
export interface Message {
  message_code: MessageKey | (typeof MessageCode)[keyof typeof MessageCode]
  params?: MessageParams
}

/** Why a call did not happen, in the form that crosses processes and reaches scripts. */
export interface Failure extends Partial<Message> {
  success: false
  cancelled?: boolean
  message?: string
  permission?: Permission | WarehousePermission | 'admin' | 'staff'
  /** The name of the warehouse in which the permission is missing. */
  warehouse?: string
  user_has_permission?: boolean
  /** By the path of the input field at fault, such as `items.0.quantity`. */
  errors?: { [field: string]: FailureDetail }
}

export type FailureDetail = Message | string | number | FailureDetail[] | { [field: string]: FailureDetail }

/** A call that was refused for a reason that its user can understand. Nothing was changed. */
export class Refusal extends Error {
  readonly failure: Failure

  constructor(failure: Omit<Failure, 'success'>) {
    super(JSON.stringify(failure))
    this.name = 'Refusal'
    this.failure = { ...failure, success: false }
  }
}

export function refusal(code: MessageKey, params?: MessageParams): Refusal {
  return new Refusal({ message_code: code, params })
}

/** A refusal that a form shows beside one field. */
export function fieldRefusal(field: string, code: MessageKey, params?: MessageParams): Refusal {
  return new Refusal({ errors: { [field]: { message_code: code, params } } })
}

export function cancellation(): Refusal {
  return new Refusal({ cancelled: true })
}

/** SQLite reports a quota or a limit on file sizes as it does a failing disk, so that message names both. */
const STORAGE_FAULTS: readonly [RegExp, MessageKey][] = [
  [/^(ENOSPC|EDQUOT|EFBIG|SQLITE_FULL|SQLITE_IOERR_SHMSIZE)$/, 'errors.diskFull'],
  [/^SQLITE_IOERR_(WRITE|SHMOPEN)$/, 'faults.cannotWrite'],
  [/^SQLITE_CORRUPT/, 'faults.damaged'],
]

/** Any other error is a fault: it is logged here, and users get the general message. */
export function toFailure(error: unknown): Failure {
  if (error instanceof Refusal) return error.failure
  if (error instanceof Error && error.name === 'AbortError') return { success: false, cancelled: true }
  console.error(error)
  const code = error instanceof Error && 'code' in error ? error.code : undefined
  const message_code = STORAGE_FAULTS.find(([pattern]) => pattern.test(String(code)))?.[1]
  return message_code ? { success: false, message_code } : { success: false }
}
