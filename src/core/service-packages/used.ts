import { sum } from '@shared/arithmetic'
import { isService } from '@shared/combos'
import { refusal } from '@shared/failure'
import { MILLI } from '@shared/quantity'
import { forKeys } from '../engine/rows'
import type { Db } from '../tables'

interface SoldService {
  id: string
  order_id: string
  name: string
  parts: string | null
}

/**
 * Refuses a change that would leave a line with fewer sessions than its buyer has had. `milliLeft` says what the change
 * leaves of a line. Lines of goods cost no statement.
 */
export async function refuseLosingSessions<Line extends SoldService>(
  db: Db,
  changed: readonly Line[],
  milliLeft: (line: Line) => number,
): Promise<void> {
  const services = changed.filter(isService)
  const entries = await forKeys(
    services.map((line) => line.order_id),
    (ids) =>
      db.selectFrom('service_sessions').select(['order_item_id', 'change']).where('order_id', 'in', ids),
  )
  for (const line of services) {
    const count = sum(entries, (entry) => (entry.order_item_id === line.id ? entry.change : 0))
    if (count > 0 && count * MILLI > milliLeft(line)) {
      throw refusal('servicePackages.errors.sessionsUsed', { name: line.name, count })
    }
  }
}
