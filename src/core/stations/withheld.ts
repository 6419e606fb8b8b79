import { refusal } from '@shared/failure'
import { Can, isWithheld, type Needs, type Permission } from '@shared/permissions'
import { SqliteAdapter } from 'kysely'
import { prepared } from '../engine/prepared'
import { openSession, type Session } from '../engine/session'
import type { Db } from '../tables'

/** What these show comes from confidential tables. Read from empty ones, a cost would be 0 and all revenue profit. */
const READ_CONFIDENTIAL: readonly Permission[] = [
  Can.ViewCost,
  Can.ViewProfit,
  Can.ViewFinance,
  Can.ManageCashFlow,
  Can.ViewTransactions,
  Can.CreateTransactions,
  Can.UpdateTransactions,
  Can.ManageDebts,
  Can.CustomerDebts,
  Can.SupplierDebts,
  Can.Reconcile,
  Can.ManageAds,
  Can.ViewCommission,
  Can.ConfigureCommission,
  Can.ConnectServices,
]

const replicaRow = prepared((db) => db.selectFrom('replica').select('holds_confidential'))

async function holdsConfidential(db: Db): Promise<boolean> {
  // A hub holds everything, and has no such table.
  if (!(db.getExecutor().adapter instanceof SqliteAdapter)) return true
  return (await replicaRow(db).executeTakeFirst())?.holds_confidential !== 0
}

/**
 * The session of a query or a job. On a station without confidential tables, nobody has the rights that show them.
 * Commands keep those rights, because the authority must come to the same verdict as the station.
 */
export async function openReadingSession(db: Db, userId: string | undefined, needs: Needs): Promise<Session> {
  const session = await openSession(db, userId, needs)
  return (await holdsConfidential(db)) ? session : withholdFrom(session, needs)
}

export function withholdFrom(session: Session, needs: Needs): Session {
  const actor = { ...session.actor, withheld: READ_CONFIDENTIAL }
  if (isWithheld(actor, needs)) throw refusal('stations.withheld')
  return { ...session, actor }
}
