import type { NoticeKind } from '@shared/notifications'

export interface Notice {
  id: string
  kind: NoticeKind
  /** When it last grew. */
  at: number
  /** It came from a file or in a heap, so more of the same may follow. */
  is_bulk: number
}

export interface NoticeSubject {
  notice_id: string
  /** What makes it news only once. Null once that has passed, so that it may be news again. */
  key: string | null
  record_id: string
  label: string
  warehouse_id: string | null
  /** Who made it on this screen, and needs no telling. */
  author_id: string | null
  /** The only user who is told, if it is for one. */
  reader_id: string | null
}

export interface NotificationTables {
  notices: Notice
  notice_subjects: NoticeSubject
  /** By kind: how far `row_changes` has been read. */
  notice_cursors: { id: string; version: number }
  /** By user. `ways` is JSON: a `NoticeWay` by kind. */
  notice_readers: { id: string; ways: string; read_at: number }
}

export const NOTIFICATION_TABLE_CLASSES = {
  notices: 'local',
  notice_readers: 'local',
  notice_subjects: 'internal',
  notice_cursors: 'internal',
} as const
