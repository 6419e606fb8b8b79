import { runHandler } from '../access/run-handler'
import type { Db } from '../tables'
import { parseInput } from './admit'
import type { Query } from './entries'
import { openSession } from './session'

export interface QueryRequest {
  user_id?: string
  at: number
  input: unknown
}

export async function runQuery(db: Db, entry: Query, request: QueryRequest): Promise<unknown> {
  const input = parseInput(entry.input, request.input)
  const session = await openSession(db, request.user_id, entry.needs)
  return runHandler(db, entry, input, { ...session, now: request.at })
}
