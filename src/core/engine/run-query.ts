import { runHandler } from '../access/run-handler'
import { openReadingSession } from '../stations/withheld'
import type { Db } from '../tables'
import { parseInput } from './admit'
import type { Query } from './entries'

export interface QueryRequest {
  user_id?: string
  at: number
  input: unknown
}

export async function runQuery(db: Db, entry: Query, request: QueryRequest): Promise<unknown> {
  const input = parseInput(entry.input, request.input)
  const session = await openReadingSession(db, request.user_id, entry.needs)
  return runHandler(db, entry, input, { ...session, now: request.at })
}
