import { type LimitedList, seesListed } from '@shared/departments'
import { refusal } from '@shared/failure'
import type { Actor } from '@shared/permissions'

const REFUSALS = {
  tags: 'staff.errors.tagNotYours',
  partners: 'staff.errors.carrierNotYours',
  supplier_ids: 'staff.errors.supplierNotYours',
} as const

/** Refuses a tag, a carrier or a supplier that the user's department does not use. */
export function requireListed(actor: Actor, list: LimitedList, id: string | number | null | undefined): void {
  if (id !== null && id !== undefined && !seesListed(actor, list, id)) throw refusal(REFUSALS[list])
}
