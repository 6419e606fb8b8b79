import { NoInput } from '@core/engine/fields'
import { weekdayNames } from '@shared/weekdays'
import { z } from 'zod'
import { nameColumn } from './cells'
import { gatheredList, type ListContext } from './list-export'

async function withPeople<Row extends { user_ids: readonly string[] }>(
  rows: readonly Row[],
  { read }: ListContext,
): Promise<(Row & { people: string })[]> {
  const members = await read('staff.members', {})
  return rows.map((row) => ({
    ...row,
    people: members.flatMap(({ id, name }) => (row.user_ids.includes(id) ? name : [])).join(', '),
  }))
}

const teams = gatheredList({
  query: 'staff.listTeams',
  kind: 'teams',
  title: 'listColumns.titles.teams',
  filter: z.strictObject({ kind: z.string().optional() }),
  async gather(context, { kind }) {
    const all = await context.read('staff.listTeams', {})
    return withPeople(
      all.filter((team) => team.kind === (kind ?? team.kind)),
      context,
    )
  },
  columns: ({ translator: { t } }) => [
    nameColumn(t),
    { title: t('listColumns.kind'), type: 'text', of: (row) => t(`staff.teams.${row.kind}.title`) },
    { title: t('staff.title'), type: 'text', width: 60, of: (row) => row.people },
  ],
})

const workShifts = gatheredList({
  query: 'staff.listShifts',
  kind: 'work-shifts',
  title: 'staff.shifts.title',
  filter: NoInput,
  gather: async (context) => withPeople(await context.read('staff.listShifts', {}), context),
  columns: ({ translator: { t, language } }) => [
    nameColumn(t),
    { title: t('staff.shifts.starts'), type: 'code', width: 12, of: (row) => row.starts_at },
    { title: t('staff.shifts.ends'), type: 'code', width: 12, of: (row) => row.ends_at },
    {
      title: t('staff.shifts.days'),
      type: 'text',
      width: 40,
      of: ({ weekdays }) =>
        weekdayNames(language)
          .flatMap(({ value, label }) => (weekdays.includes(value) ? label : []))
          .join(', '),
    },
    { title: t('staff.title'), type: 'text', width: 60, of: (row) => row.people },
  ],
})

export const TEAM_LISTS = [teams, workShifts]
