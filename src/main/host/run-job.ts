import { runHandler } from '@core/access/run-handler'
import { parseInput } from '@core/engine/admit'
import type { Session } from '@core/engine/session'
import { openReadingSession } from '@core/stations/withheld'
import type { Job, JobContext } from './entries'

/** Runs a job for a user, who must hold what it needs, within the limits of their warehouses and department. */
export async function runJob(
  entry: Job,
  request: { user_id?: string; input: unknown },
  surroundings: Omit<JobContext, keyof Session>,
): Promise<unknown> {
  const input = parseInput(entry.input, request.input)
  const session = await openReadingSession(surroundings.db, request.user_id, entry.needs)
  const { name, type } = entry
  return runHandler(
    surroundings.db,
    { name, type, run: (db, given, context) => entry.run(given, { ...context, db }) },
    input,
    { ...surroundings, ...session },
  )
}
