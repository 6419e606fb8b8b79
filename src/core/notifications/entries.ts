import {
  NOTICE_KIND_NAMES,
  NOTICE_KINDS,
  NOTICE_WAYS,
  type NoticeKind,
  type NoticeWay,
} from '@shared/notifications'
import { type Actor, Can, may } from '@shared/permissions'
import { warehousesWithout } from '@shared/warehouse-permissions'
import { z } from 'zod'
import { command, query } from '../engine/entries'
import { NoInput } from '../engine/fields'
import { saveRows } from '../engine/rows'
import { NoticeSettings, readSettings, saveSettings } from '../shop/settings'
import type { Db } from '../tables'
import { gather, raise } from './gather'
import type { Notice } from './tables'

const MOST_NOTICES = 50
const SUBJECTS_NAMED = 4

type Ways = Partial<Record<NoticeKind, NoticeWay>>

export interface NoticeView extends Pick<Notice, 'id' | 'kind' | 'at'> {
  count: number
  subjects: { record_id: string; label: string }[]
  is_read: boolean
}

async function readerOf(db: Db, { id }: Actor): Promise<{ ways: Ways; read_at: number }> {
  const row = await db.selectFrom('notice_readers').selectAll().where('id', '=', id).executeTakeFirst()
  return { ways: JSON.parse(row?.ways ?? '{}'), read_at: row?.read_at ?? 0 }
}

async function changeReader(tx: Db, actor: Actor, change: { ways?: Ways; read_at?: number }): Promise<void> {
  const { ways, read_at } = await readerOf(tx, actor)
  const row = {
    id: actor.id,
    ways: JSON.stringify({ ...ways, ...change.ways }),
    read_at: change.read_at ?? read_at,
  }
  await saveRows(tx, 'notice_readers', [row])
}

async function subjectsFor(
  db: Db,
  actor: Actor,
  notice: Notice,
): Promise<Pick<NoticeView, 'count' | 'subjects'>> {
  const { needsThere } = NOTICE_KINDS[notice.kind]
  const barred = needsThere ? warehousesWithout(actor, needsThere) : []
  const visible = db
    .selectFrom('notice_subjects')
    .where('notice_id', '=', notice.id)
    .where((row) => row.or([row('author_id', 'is', null), row('author_id', '!=', actor.id)]))
    .where((row) => row.or([row('reader_id', 'is', null), row('reader_id', '=', actor.id)]))
    .$if(barred.length > 0, (some) => some.where('warehouse_id', 'not in', barred))
  const counted = await visible.select((row) => row.fn.countAll<number>().as('count')).executeTakeFirst()
  const subjects = await visible.select(['record_id', 'label']).limit(SUBJECTS_NAMED).execute()
  return { count: counted?.count ?? 0, subjects }
}

/** The notices that the user may see and wants, newest first, with their choice for each kind that is open to them. */
const list = query({
  name: 'notifications.list',
  needs: 'staff',
  reads: ['notices', 'notice_readers', 'shop_settings', 'users'],
  input: NoInput,
  async run(db, _input, { actor }) {
    const { ways, read_at } = await readerOf(db, actor)
    const { notices_off } = await readSettings(db)
    const choices = NOTICE_KIND_NAMES.filter(
      (kind) => may(actor, NOTICE_KINDS[kind].needs) && !notices_off.includes(kind),
    ).map((kind) => ({ kind, way: ways[kind] ?? ('system' as NoticeWay) }))
    const wanted = choices.filter(({ way }) => way !== 'off').map(({ kind }) => kind)
    const newest = db
      .selectFrom('notices')
      .selectAll()
      .where('kind', 'in', wanted)
      .orderBy('at', 'desc')
      .orderBy('id')
    const notices: NoticeView[] = []
    // Those that hold only the user's own orders are read past.
    for (const notice of wanted.length > 0 ? await newest.limit(MOST_NOTICES * 4).execute() : []) {
      const { id, kind, at } = notice
      const seen = await subjectsFor(db, actor, notice)
      if (seen.count > 0) notices.push({ id, kind, at, ...seen, is_read: at <= read_at })
      if (notices.length === MOST_NOTICES) break
    }
    return { notices, choices }
  },
})

const markRead = command({
  name: 'notifications.markRead',
  kind: 'local',
  needs: 'staff',
  /** The time of the newest notice that was on the screen. */
  input: z.strictObject({ through: z.int().min(0) }),
  run: (tx, { through }, { actor }) => changeReader(tx, actor, { read_at: through }),
})

const choose = command({
  name: 'notifications.choose',
  kind: 'local',
  needs: 'staff',
  input: z.strictObject({ kind: z.enum(NOTICE_KIND_NAMES), way: z.enum(NOTICE_WAYS) }),
  run: (tx, { kind, way }, { actor }) => changeReader(tx, actor, { ways: { [kind]: way } }),
})

const configure = command({
  name: 'notifications.configure',
  kind: 'online',
  needs: Can.ManageNotifications,
  input: NoticeSettings.partial(),
  run: (tx, input) => saveSettings(tx, input),
})

export const notificationEntries = [list, gather, raise, markRead, choose, configure] as const
