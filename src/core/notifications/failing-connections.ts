import { CHANNEL_KINDS } from '@shared/connectors/service'
import { changedSince } from '../engine/changes'
import { forKeys } from '../engine/rows'
import type { Db } from '../tables'

interface Seen {
  found: { record_id: string; label: string }[]
  passed: string[]
}

/** Connections that nothing but a person can mend. A service that is down or busy mends by itself. */
export async function lookAtConnections(tx: Db, since: number, ofChannels: boolean): Promise<Seen> {
  const changed = await forKeys(await changedSince(tx, 'connections', since), (ids) =>
    tx
      .selectFrom('connections')
      .select(['id', 'name', 'problem'])
      .where('id', 'in', ids)
      .where('kind', ofChannels ? 'in' : 'not in', CHANNEL_KINDS),
  )
  return {
    found: changed
      .filter(({ problem }) => problem === 'wrongKey' || problem === 'secretLost')
      .map(({ id, name }) => ({ record_id: id, label: name })),
    passed: changed.filter(({ problem }) => problem === null).map(({ id }) => id),
  }
}
