import { NoInput } from '@core/engine/fields'
import { readContacts } from '@hub/stations/authenticate'
import { reasonsText, whatWasDone } from '@shared/attention'
import { staffOfStation, stationDigits, stationName } from '@shared/station-names'
import { flagColumn, nameColumn } from './cells'
import { gatheredList, listExport } from './list-export'

const stations = gatheredList({
  query: 'stations.list',
  kind: 'stations',
  title: 'stations.title',
  needs: 'admin',
  filter: NoInput,
  async gather({ read, db, translator }) {
    const members = await read('staff.members', {})
    // Only the computer that shares the shop has these.
    const contacts = await readContacts(db)
    return (await read('stations.list', {})).map((station) => ({
      ...station,
      staff: staffOfStation(station.user_ids, members, translator.t),
      last_contact_at: contacts[station.id] ?? null,
    }))
  },
  columns: ({ translator: { t } }) => [
    { title: t('stations.list.number'), type: 'code', width: 10, of: (row) => stationDigits(row.prefix) },
    nameColumn(t),
    { title: t('stations.list.staff'), type: 'text', width: 40, of: (row) => row.staff },
    flagColumn(t('stations.list.confidential'), t, (row) => row.holds_confidential),
    { title: t('stations.list.joinedAt'), type: 'dateTime', of: (row) => row.enrolled_at },
    { title: t('stations.list.lastContact'), type: 'dateTime', of: (row) => row.last_contact_at },
    { title: t('stations.states.revoked'), type: 'dateTime', of: (row) => row.revoked_at },
  ],
})

const attention = listExport({
  query: 'attention.list',
  kind: 'needs-attention',
  title: 'stations.attention.title',
  async columns({ translator, read }) {
    const { t } = translator
    const known = await read('stations.list', {})
    return [
      { title: t('stations.attention.time'), type: 'dateTime', of: (item) => item.at },
      { title: t('stations.attention.what'), type: 'text', of: (item) => whatWasDone(item, translator) },
      { title: t('stations.attention.number'), type: 'code', of: (item) => item.numbers.join(', ') },
      {
        title: t('stations.attention.outcome'),
        type: 'text',
        of: (item) => t(`stations.attention.kinds.${item.kind}`),
      },
      {
        title: t('stations.attention.why'),
        type: 'text',
        width: 70,
        of: (item) => reasonsText(item, translator),
      },
      { title: t('stations.attention.who'), type: 'text', of: (item) => item.user_name },
      {
        title: t('stations.attention.station'),
        type: 'text',
        of: (item) => stationName(known, item.station_id, t),
      },
      {
        title: t('stations.attention.tabs.closed'),
        type: 'text',
        of: ({ state }) => (state === 'open' ? null : t(`stations.attention.states.${state}`)),
      },
    ]
  },
})

export const STATION_LISTS = [stations, attention]
