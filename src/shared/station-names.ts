import type { Translate } from './translator'

/** As it stands in the station's document numbers. */
export function stationDigits(prefix: number): string {
  return String(prefix).padStart(3, '0')
}

/** The computer that shares a shop never joined it, so it is in no list. */
export function stationName(
  stations: readonly { id: string; name: string }[],
  id: string,
  t: Translate,
): string {
  return stations.find((station) => station.id === id)?.name ?? t('stations.mainComputer')
}

export function staffOfStation(
  userIds: readonly string[] | null,
  members: readonly { id: string; name: string }[],
  t: Translate,
): string {
  if (!userIds) return t('stations.list.everyone')
  return members.flatMap(({ id, name }) => (userIds.includes(id) ? name : [])).join(', ')
}
