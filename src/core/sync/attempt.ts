import { type Failure, toFailure } from '@shared/failure'
import { CompiledQuery } from 'kysely'
import type { Db } from '../tables'

const BEGIN = CompiledQuery.raw('savepoint attempt')
const KEEP = CompiledQuery.raw('release savepoint attempt')
const TAKE_BACK = CompiledQuery.raw('rollback to savepoint attempt')

/** A full disk, a lost connection or a server that is stopping says nothing about the command. */
const PASSING_TROUBLE =
  /^(SQLITE_(FULL|IOERR|BUSY|LOCKED|NOMEM|CORRUPT|CANTOPEN|READONLY|INTERRUPT)|08|40|53|55|57|58|XX|E[A-Z]+$)/

const TAKEN_VALUE = /^(SQLITE_CONSTRAINT_(UNIQUE|PRIMARYKEY)|23505)$/

export type Attempted<Result> = { result: Result; failure?: undefined } | { failure: Failure }

function codeOf(error: unknown): string {
  return error instanceof Error && 'code' in error ? String(error.code) : ''
}

/** Runs a part of a transaction, and takes back only that part if it fails. */
export async function attempt<Result>(tx: Db, work: () => Promise<Result>): Promise<Attempted<Result>> {
  await tx.executeQuery(BEGIN)
  try {
    const result = await work()
    await tx.executeQuery(KEEP)
    return { result }
  } catch (error) {
    if (PASSING_TROUBLE.test(codeOf(error))) throw error
    await tx.executeQuery(TAKE_BACK)
    await tx.executeQuery(KEEP)
    if (TAKEN_VALUE.test(codeOf(error)))
      return { failure: { success: false, message_code: 'sync.errors.taken' } }
    return { failure: toFailure(error) }
  }
}
