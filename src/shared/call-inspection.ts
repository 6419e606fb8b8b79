import { type Actor, Can, may } from './permissions'

/** An inspector may take an order that has none, and cannot then hand it on or take another's. */
export function passesInspectorCheck(
  user: Actor,
  inspectorId: string | null | undefined,
  { staff_users }: { staff_users: readonly string[] },
): boolean {
  return !inspectorId || may(user, Can.ManageSettings) || !staff_users.includes(user.id)
}
