import { foundation } from './0001-foundation'
import { replicaTables } from './0002-replica-tables'
import { printing } from './0003-printing'
import { packing } from './0004-packing'
import type { Migration } from './migration'

/** A database at version N has had the first N of these. */
export const MIGRATIONS: readonly Migration[] = [foundation, replicaTables, printing, packing]
