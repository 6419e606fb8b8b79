import type { SyncResponse } from '@core/sync/protocol'
import { Route } from '@hub/stations/protocol'
import { Refusal, refusal } from '@shared/failure'
import type { AuthorityLink } from '../sync/link'
import type { HubClient } from './hub-client'

/** After these it is unknown whether the request was carried out. */
const NO_ANSWER: readonly unknown[] = ['sharing.unreachable', 'sharing.databaseDown', 'sharing.hubOutdated']

function asReplicaTakesIt(error: unknown): never {
  const code = error instanceof Refusal ? error.failure.message_code : undefined
  if (code === 'sharing.revoked') throw refusal('sync.errors.revoked')
  throw NO_ANSWER.includes(code) ? new Error('No answer', { cause: error }) : error
}

/** A replica's link over HTTPS. The client is asked for when needed, since its key may have to come from a keychain. */
export function httpsLink(connect: () => Promise<HubClient | undefined>): AuthorityLink {
  return {
    async exchange(request, signal) {
      const client = await connect()
      if (!client) throw refusal('sharing.notEnrolled')
      return client.json<SyncResponse>(Route.Sync, request, signal).catch(asReplicaTakesIt)
    },
    onPoke(listener) {
      // Without a client, the next exchange says why.
      const listening = connect().then(
        (client) => client?.listen(listener),
        () => undefined,
      )
      return () => void listening.then((stop) => stop?.())
    },
  }
}
