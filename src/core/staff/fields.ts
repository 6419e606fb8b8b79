import { unique } from '@shared/collections'
import { fieldRefusal } from '@shared/failure'
import { fromMask, isMask, PERMISSIONS, type Permission } from '@shared/permissions'
import { z } from 'zod'
import { says } from '../engine/fields'
import { ClockTime } from './shifts'

export const WorkTime = z.strictObject({ start: ClockTime, end: ClockTime })

/** Permissions come as keys, or as their mask in `role`. */
export const permissionFields = {
  permissions: z.array(z.enum(PERMISSIONS)).overwrite(unique).optional(),
  role: z.string().refine(isMask, says('staff.errors.notAMask')).optional(),
}

export function givenPermissions(input: {
  permissions?: Permission[]
  role?: string
}): Permission[] | undefined {
  if (input.role === undefined) return input.permissions
  if (input.permissions) throw fieldRefusal('role', 'staff.errors.keysOrMask')
  return fromMask(input.role)
}
