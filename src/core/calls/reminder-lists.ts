import { sum } from '@shared/arithmetic'
import { OPEN_REMINDERS, REMINDER_KINDS, REMINDER_TABS, type ReminderStatus } from '@shared/calls'
import { Can } from '@shared/permissions'
import { type SelectQueryBuilder, sql } from 'kysely'
import { z } from 'zod'
import { query } from '../engine/entries'
import { Id, page, text } from '../engine/fields'
import { forKeys } from '../engine/rows'
import { holdsWords } from '../engine/word-search'
import type { Db, Tables } from '../tables'
import { type Linked, phonesOf, withLinks } from './links'
import type { Reminder } from './tables'

export type ReminderRow = Omit<Reminder, 'search_text'> & Linked & { last_note: string }

async function rowsOf(
  db: Db,
  chosen: SelectQueryBuilder<Tables, 'call_reminders', unknown>,
): Promise<ReminderRow[]> {
  const reminders = (await chosen.selectAll().execute()).map(({ search_text: _searchText, ...row }) => row)
  const notes = await forKeys(
    reminders.map(({ id }) => id),
    (ids) =>
      db
        .selectFrom('reminder_steps')
        .select(['reminder_id', 'note'])
        .where('reminder_id', 'in', ids)
        .where('note', '!=', '')
        .orderBy('id'),
  )
  const lastNotes = new Map(notes.map(({ reminder_id, note }) => [reminder_id, note]))
  const rows = reminders.map((row) => ({ ...row, last_note: lastNotes.get(row.id) ?? '' }))
  return withLinks(db, rows, (row) => row.assignee_id)
}

const list = query({
  name: 'reminders.page',
  needs: Can.ManageOrders,
  reads: ['call_reminders', 'reminder_steps'],
  input: z.strictObject({
    tab: z.literal(REMINDER_TABS).default('due'),
    kind: z.enum(REMINDER_KINDS).optional(),
    /** Null for those that nobody has. */
    assignee_id: Id.nullable().optional(),
    search: text(200).default(''),
    ...page,
  }),
  async run(db, { tab, kind, assignee_id, search, offset, limit }, context) {
    let found = db.selectFrom('call_reminders').where(holdsWords(search, context))
    if (kind) found = found.where('kind', '=', kind)
    if (assignee_id !== undefined) found = found.where('assignee_id', assignee_id ? '=' : 'is', assignee_id)
    const tallies = await found
      .select(({ fn }) => ['status', fn.countAll<number>().as('count')])
      .select(sql<number>`sum(case when due_at <= ${context.now} then 1 else 0 end)`.as('due'))
      .groupBy('status')
      .execute()
    const statusesOf = (one: typeof tab): readonly ReminderStatus[] =>
      one === 'due' ? OPEN_REMINDERS : [one]
    const countOf = (one: typeof tab): number =>
      sum(
        tallies.filter(({ status }) => statusesOf(one).includes(status)),
        ({ count, due }) => (one === 'due' ? due : count),
      )
    const direction = tab === 'due' || OPEN_REMINDERS.includes(tab) ? 'asc' : 'desc'
    const shown = found
      .where('status', 'in', statusesOf(tab))
      .$if(tab === 'due', (open) => open.where('due_at', '<=', context.now))
      .orderBy('due_at', direction)
      .orderBy('id', direction)
    return {
      rows: await rowsOf(db, shown.limit(limit).offset(offset)),
      total: countOf(tab),
      counts: REMINDER_TABS.map((one) => ({ tab: one, count: countOf(one) })),
    }
  },
})

const detail = query({
  name: 'reminders.detail',
  needs: Can.ManageOrders,
  reads: ['call_reminders', 'reminder_steps'],
  input: z.strictObject({ id: Id }),
  async run(db, { id }) {
    const [row] = await rowsOf(db, db.selectFrom('call_reminders').where('id', '=', id))
    const steps = await db
      .selectFrom('reminder_steps as step')
      .leftJoin('users', 'users.id', 'step.user_id')
      .select(['step.id', 'step.status', 'outcome', 'step.note', 'step.at', 'users.name as user_name'])
      .where('reminder_id', '=', id)
      .orderBy('step.id', 'desc')
      .execute()
    return row ? { ...row, steps } : null
  },
})

const SHOWN_BESIDE = 10

/** The latest reminders of an order, or of a customer's phones. */
const about = query({
  name: 'reminders.about',
  needs: Can.ManageOrders,
  reads: ['call_reminders', 'reminder_steps', 'customers'],
  input: z.union([z.strictObject({ order_id: Id }), z.strictObject({ customer_id: Id })]),
  async run(db, subject) {
    const latest = db.selectFrom('call_reminders').orderBy('id', 'desc').limit(SHOWN_BESIDE)
    if ('order_id' in subject) return rowsOf(db, latest.where('order_id', '=', subject.order_id))
    return rowsOf(db, latest.where('phone', 'in', await phonesOf(db, subject.customer_id)))
  },
})

export const reminderQueries = [list, detail, about] as const
