import { refusal } from '@shared/failure'
import { AUTHORITY, currentInput, runCommand } from '../engine/run-command'
import { MIGRATIONS } from '../migrations'
import { findCommand } from '../registry'
import { type AuthorityStore, type EnrolledStation, isEnrolledFor, isSendable } from './authority'
import { hasPassed } from './history'
import { type Answers, type RequestOf, SyncRequest, type SyncResponse } from './protocol'
import { fetchRows, pull } from './pull'
import { push } from './push'

async function runOnline(
  store: AuthorityStore,
  station: EnrolledStation,
  { id, user_id, name, version, input }: RequestOf<'run'>,
): Promise<Answers['run']> {
  const entry = findCommand(name)
  if (!isSendable(entry)) throw refusal('errors.unknownCall', { name })
  if (!isEnrolledFor(station, user_id)) throw refusal('sync.errors.notEnrolled')
  const result = await store.write((tx) => {
    const request = { id, user_id, at: store.now(), input: currentInput(entry, version, input) }
    return runCommand(tx, entry, request, { ...AUTHORITY, forStation: station.id })
  })
  return { type: 'run', result }
}

function recall(store: AuthorityStore, { cursors }: RequestOf<'recall'>): Promise<Answers['recall']> {
  return store.read(async (db) => {
    for (const [index, cursor] of cursors.entries())
      if (await hasPassed(db, cursor)) return { type: 'recall', index }
    return { type: 'recall', index: null }
  })
}

/** The authority's whole side of the protocol. `body` is what the station sent, unchecked. */
export async function answerStation(
  store: AuthorityStore,
  station: EnrolledStation,
  body: unknown,
): Promise<SyncResponse> {
  const mismatch = { type: 'mismatch', format: MIGRATIONS.length } as const
  if (Number((body as { format?: unknown } | null)?.format) > mismatch.format) return mismatch
  const { data: request } = SyncRequest.safeParse(body)
  if (!request) throw refusal('errors.invalid')
  // An older station's sales are taken, but rows of another format would not fit its tables.
  if (request.type === 'push') return push({ store, station, request, findCommand })
  if (request.format !== mismatch.format) return mismatch
  if (request.type === 'pull') return pull(store, station, request)
  if (request.type === 'fetch') return fetchRows(store, station, request)
  return request.type === 'recall' ? recall(store, request) : runOnline(store, station, request)
}
