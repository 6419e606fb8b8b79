import { z } from 'zod'
import { text } from '../fields'

/** In the order of their bits in a role. */
export const TABLE_RIGHTS = ['see', 'create', 'modify', 'delete', 'export', 'customize'] as const
export type TableRight = (typeof TABLE_RIGHTS)[number]
export type TableRights = Record<TableRight, boolean>

export const EntryType = { ByRole: 0, Everything: 1, SeeOnly: 2, Nothing: 3 } as const
export type EntryType = (typeof EntryType)[keyof typeof EntryType]

export const EVERY_RIGHT = 2 ** TABLE_RIGHTS.length - 1

export interface PermissionEntry {
  type: number
  role: number
}

export function roleOf(rights: readonly TableRight[]): number {
  return TABLE_RIGHTS.reduce((role, right, bit) => (rights.includes(right) ? role | (1 << bit) : role), 0)
}

function grantedRole(entry: PermissionEntry | undefined, isAdmin: boolean): number {
  if (isAdmin || entry?.type === EntryType.Everything) return EVERY_RIGHT
  if (!entry || entry.type === EntryType.Nothing) return 0
  return entry.type === EntryType.SeeOnly ? roleOf(['see']) : entry.role
}

export function tableRights(entry: PermissionEntry | undefined, isAdmin: boolean): TableRights {
  const role = grantedRole(entry, isAdmin)
  return Object.fromEntries(TABLE_RIGHTS.map((right, bit) => [right, (role & (1 << bit)) > 0])) as TableRights
}

const Listing = z.strictObject({
  user_ids: z.array(text(100)).max(200).default([]),
  profile_ids: z.array(text(100)).max(200).default([]),
})
export type Listing = z.output<typeof Listing>

/** Who may see one record or saved view, and who may change that. */
export const Sharing = z.strictObject({ see: Listing.prefault({}), customize: Listing.prefault({}) })
export type Sharing = z.output<typeof Sharing>

export const UNSHARED: Sharing = Sharing.parse({})

export interface Item {
  created_by: string
  sharing: Sharing
}

export interface Person {
  id: string
  is_admin: boolean
  profile_id: string | null
}

export function listsNobody({ user_ids, profile_ids }: Listing): boolean {
  return user_ids.length + profile_ids.length === 0
}

function isListed({ user_ids, profile_ids }: Listing, { id, profile_id }: Person): boolean {
  return user_ids.includes(id) || (profile_id !== null && profile_ids.includes(profile_id))
}

export function ownsItem(item: Pick<Item, 'created_by'>, person: Person): boolean {
  return person.is_admin || item.created_by === person.id
}

export function seesItem(item: Item, person: Person): boolean {
  return ownsItem(item, person) || listsNobody(item.sharing.see) || isListed(item.sharing.see, person)
}

export function customizesItem(item: Item, person: Person): boolean {
  return ownsItem(item, person) || isListed(item.sharing.customize, person)
}

export function storedSharing(sharing: Sharing): string | null {
  return listsNobody(sharing.see) && listsNobody(sharing.customize) ? null : JSON.stringify(sharing)
}

export function itemOf({ created_by, sharing }: { created_by: string; sharing?: string | null }): Item {
  return { created_by, sharing: sharing ? JSON.parse(sharing) : UNSHARED }
}
