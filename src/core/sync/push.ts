import { splitParts } from '@shared/document-number'
import { type Failure, refusal } from '@shared/failure'
import { sql } from 'kysely'
import type { Envelope } from '../engine/context'
import type { Command } from '../engine/entries'
import { prepared } from '../engine/prepared'
import { forKeys } from '../engine/rows'
import type { Db } from '../tables'
import { raiseAttention } from './attention'
import { type AuthorityStore, type EnrolledStation, type FindCommand, isEnrolledFor } from './authority'
import { book } from './book'
import { hasPassed, markVersion } from './history'
import { takePrefix } from './prefixes'
import type { Answers, Obstacle, Outcome, RequestOf } from './protocol'
import { findStream, openStream, type Stream, saveStream } from './streams'

/** A batch is cut into transactions of about this length, so that nobody else waits long for the shop. */
const TURN_MS = 40

/** PostgreSQL tracks 64 savepoints of a transaction in memory, and slows every reader beyond that. */
const TURN_COMMANDS = 50

interface Pushing {
  store: AuthorityStore
  station: EnrolledStation
  request: RequestOf<'push'>
  findCommand: FindCommand
}

const storedKinds = prepared((db, ids: readonly string[]) =>
  db
    .selectFrom('command_log')
    .select(['id', sql.lit('applied').as('kind')])
    .where('id', 'in', ids)
    .unionAll(
      db
        .selectFrom('attention_items')
        .select(['id', sql.ref<string>('kind').as('kind')])
        .where('id', 'in', ids),
    ),
)

async function storedVerdicts(
  db: Db,
  commands: readonly Envelope[],
): Promise<Map<string, Outcome['verdict']>> {
  const ids = commands.map((envelope) => envelope.id)
  const verdicts = new Map<string, Outcome['verdict']>()
  for (const { id, kind } of await forKeys(ids, (some) => storedKinds(db, some))) {
    if (kind === 'flagged' || kind === 'applied')
      verdicts.set(id, verdicts.get(id) === 'flagged' ? 'flagged' : kind)
    else if (!verdicts.has(id)) verdicts.set(id, 'refused')
  }
  return verdicts
}

/** Whether a station may send the command at all. */
export function isSendable(entry: Command | undefined): entry is Command {
  return entry !== undefined && entry.kind !== 'local' && !entry.founds
}

async function foreignNumbersOf(tx: Db, stream: Stream, envelope: Envelope): Promise<string[]> {
  const foreign: string[] = []
  for (const number of Object.values(envelope.numbers)) {
    const prefix = splitParts(number).station
    if (prefix !== stream.prefix && !(await takePrefix(tx, prefix, stream.station_id))) foreign.push(number)
  }
  return foreign
}

async function decide(
  tx: Db,
  { station, findCommand }: Pushing,
  stream: Stream,
  sent: Envelope,
): Promise<Outcome['verdict']> {
  const envelope = { ...sent, station_id: station.id }
  const entry = findCommand(envelope.name)
  const refuse = async (failure: Failure): Promise<'refused'> => {
    const kept = entry?.conceals ? { ...envelope, input: {} } : envelope
    await raiseAttention(tx, entry?.kind === 'fact' ? 'held' : 'refused', kept, [failure])
    return 'refused'
  }
  if (!isSendable(entry)) return refuse(refusal('errors.unknownCall', { name: envelope.name }).failure)
  // Its station would have chosen its time.
  if (entry.kind === 'online') return refuse(refusal('sync.errors.needsConnection').failure)
  if (!entry.isHousekeeping && !isEnrolledFor(station, envelope.user_id))
    return refuse(refusal('sync.errors.notEnrolled').failure)
  const booked = await book(tx, entry, envelope, {
    foreignNumbers: await foreignNumbersOf(tx, stream, envelope),
  })
  if (booked.failure) return refuse(booked.failure)
  return booked.result ? 'flagged' : 'applied'
}

/** One transaction's worth of the batch, from the command after those that have an outcome. */
async function takeTurn(tx: Db, pushing: Pushing, done: number): Promise<Answers['push'] | Obstacle> {
  const { store, station, request } = pushing
  if (!(await hasPassed(tx, request.cursor))) return { type: 'rewound' }
  const known = await findStream(tx, request.stream_id, station)
  const stream = known ? { ...known } : await openStream(tx, station, request, store.now())
  if (stream.sequence < request.after + done) {
    if (!request.resumes) return { type: 'gap', sequence: stream.sequence }
    Object.assign(stream, { sequence: request.after + done, command_id: null })
  }

  const commands = request.commands.slice(done, done + TURN_COMMANDS)
  const verdicts = await storedVerdicts(tx, commands)
  if (commands.some(({ id, sequence }) => sequence <= stream.sequence && !verdicts.has(id)))
    return { type: 'forked' }

  const deadline = store.now() + TURN_MS
  const outcomes: Outcome[] = []
  for (const envelope of commands) {
    const verdict = verdicts.get(envelope.id) ?? (await decide(tx, pushing, stream, envelope))
    verdicts.set(envelope.id, verdict)
    outcomes.push({ id: envelope.id, verdict })
    if (envelope.sequence > stream.sequence)
      Object.assign(stream, { sequence: envelope.sequence, command_id: envelope.id })
    if (store.now() > deadline) break
  }
  if (stream.sequence !== known?.sequence) {
    await saveStream(tx, stream)
    await markVersion(tx)
  }
  return { type: 'push', prefix: stream.prefix, outcomes }
}

/** Runs a station's commands in order, each once however often it is sent. */
export async function push(pushing: Pushing): Promise<Answers['push'] | Obstacle> {
  const { commands, after } = pushing.request
  if (commands.some((envelope, index) => envelope.sequence !== after + index + 1))
    throw refusal('errors.invalid')
  const outcomes: Outcome[] = []
  for (;;) {
    const answer = await pushing.store.write((tx) => takeTurn(tx, pushing, outcomes.length))
    if (answer.type !== 'push') return answer
    outcomes.push(...answer.outcomes)
    if (outcomes.length === commands.length) return { ...answer, outcomes }
  }
}
