import { statSync } from 'node:fs'
import { setImmediate as nextTurn } from 'node:timers/promises'
import { parseInput } from '@core/engine/admit'
import type { Command } from '@core/engine/entries'
import { naturalId } from '@core/engine/ids'
import type { CommandRequest } from '@core/engine/run-command'
import { openSession } from '@core/engine/session'
import { findActor } from '@core/staff/store'
import { enrolledUsers } from '@core/stations/store'
import type { AuthorityStore } from '@core/sync/authority'
import { refusal } from '@shared/failure'
import type { SyncStatus } from '@shared/sync'
import type { Writer } from '../db/writer'
import type { AuthorityLink } from './link'
import { SyncLoop } from './loop'
import type { Exchanged } from './replica'
import { becomeReplica, type Enrolment, findReplica, markRestored } from './state'

/** Moving a file within a disk keeps both parts, and copying it keeps neither. */
function placeOf(file: string): string {
  const { ino, birthtimeNs } = statSync(file, { bigint: true })
  return `${ino} ${birthtimeNs}`
}

/** Some file systems change one of the two by themselves. A copy that this misses is found by its sequence numbers. */
function isElsewhere(before: string, now: string): boolean {
  return before.split(' ').every((part, index) => part !== now.split(' ')[index])
}

/** One copy of a shop, as an authority or as a replica: where each command runs, and how the copy keeps up. */
export class Station {
  private loop: SyncLoop | undefined

  constructor(
    private readonly writer: Writer,
    private readonly onStatus: () => void = () => {},
  ) {}

  get isAuthority(): boolean {
    return this.writer.standing.isAuthority
  }

  /** What `answerStation` needs, for a desktop that shares its shop. */
  get store(): AuthorityStore {
    return writerStore(this.writer)
  }

  /** Finds out whether a replica's file is a copy, before it issues a number that the original may issue too. */
  async prepare(): Promise<void> {
    const { db, sqlite } = this.writer
    const replica = await findReplica(db)
    if (!replica || sqlite.memory) return
    const place = placeOf(sqlite.name)
    if (replica.place === place) return
    await this.writer.write(async (tx) => {
      if (replica.place !== null && isElsewhere(replica.place, place)) markRestored(sqlite)
      await tx.updateTable('replica').set({ place }).execute()
    })
  }

  /** For a desktop whose shop has moved onto a hub. */
  async becomeReplica(enrolment: Enrolment): Promise<void> {
    await this.writer.writeRole((tx) => becomeReplica(tx, enrolment))
    await this.prepare()
    this.onStatus()
  }

  /** With `keepsUp`, it exchanges changes by itself from now on; without, only for `sync` and online commands. */
  async connect(link: AuthorityLink, { keepsUp }: { keepsUp: boolean }): Promise<void> {
    const earlier = this.loop
    await earlier?.stop()
    this.loop = new SyncLoop(this.writer, link, this.onStatus)
    if (keepsUp) this.loop.start()
  }

  async disconnect(): Promise<void> {
    await this.loop?.stop()
    this.loop = undefined
  }

  /** Exchanges changes once. */
  async sync(): Promise<Exchanged> {
    if (this.isAuthority) return { pushed: 0, refused: 0, flagged: 0, pulled: 0 }
    if (!this.loop) throw refusal('sync.errors.offline')
    return this.loop.exchange()
  }

  async run(entry: Command, request: CommandRequest): Promise<unknown> {
    if (this.isAuthority || entry.kind === 'local') return this.writer.run(entry, request)
    if (!entry.isHousekeeping) await this.refuseUnenrolled(request.user_id)
    const lacksTables = entry.readsConfidential && !this.writer.standing.holdsConfidential
    const isOnline = entry.kind === 'online' || entry.isOnlineFor?.(parseInput(entry.input, request.input))
    if (isOnline || lacksTables) return this.runOnline(entry, request)
    const result = await this.writer.run(entry, request)
    this.loop?.wake()
    this.onStatus()
    return result
  }

  status(): Promise<SyncStatus> {
    return this.writer.read(async (db) => {
      const replica = await findReplica(db)
      const { id, prefix } = await db.selectFrom('station').select(['id', 'prefix']).executeTakeFirstOrThrow()
      const oldest = await db
        .selectFrom('outbox')
        .select('at')
        .where('sequence', '=', (replica?.settled ?? -1) + 1)
        .executeTakeFirst()
      return {
        role: replica ? 'replica' : 'authority',
        station_id: id,
        prefix,
        holds_confidential: replica?.holds_confidential !== 0,
        link: replica ? (this.loop?.state ?? 'offline') : 'online',
        problem: this.loop?.problem ?? null,
        pending: replica ? replica.sequence - replica.settled : 0,
        oldest_pending_at: oldest?.at ?? null,
        synced_at: replica ? (this.loop?.syncedAt ?? replica.pulled_at) : null,
      }
    })
  }

  /** The authority would refuse it later, when the buyer has long left. */
  private async refuseUnenrolled(userId: string | undefined): Promise<void> {
    const { db } = this.writer
    const enrolled = (await enrolledUsers(db).executeTakeFirst())?.user_ids
    if (!enrolled) return
    const id = userId ?? (await findActor(db, undefined))?.id
    if (!JSON.parse(enrolled).includes(id)) throw refusal('sync.errors.notEnrolled')
  }

  private async runOnline(entry: Command, asked: CommandRequest): Promise<unknown> {
    const { id, user_id, input } = asked
    // What is wrong with the input or the user is said here, also without a connection.
    parseInput(entry.input, input)
    const { actor } = await openSession(this.writer.db, user_id, entry.needs)
    if (!this.loop) throw refusal('sync.errors.needsConnection')
    const request = {
      id,
      user_id: actor.id,
      name: entry.name,
      version: entry.version ?? 1,
      input: input ?? {},
    }
    const result = await this.loop.runOnline(request, (await this.status()).pending > 0)
    const { atStation } = entry
    if (atStation) {
      const run: Command['run'] = (tx, parsed, context) => atStation(tx, parsed, result, context)
      await this.writer.run({ ...entry, kind: 'local', run }, { ...asked, id: naturalId('at station', id) })
    }
    return result
  }
}

/** Each piece of work first lets the event loop turn, so that the desktop's own user gets in between. */
export function writerStore(writer: Writer, now: () => number = Date.now): AuthorityStore {
  const inTurn =
    (access: 'write' | 'read'): AuthorityStore['write'] =>
    async (work) => {
      await nextTurn()
      return writer[access]((db) => {
        if (!writer.standing.isAuthority) throw new Error('This computer no longer decides for the shop')
        return work(db)
      })
    }
  return { now, write: inTurn('write'), read: inTurn('read') }
}
