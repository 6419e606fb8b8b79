import type { SyncRequest, SyncResponse } from '@core/sync/protocol'

/** A replica's way to its authority. Messages may be lost, repeated or late. */
export interface AuthorityLink {
  /**
   * Brings a request to `answerStation`, and its answer back. A `Refusal` from there is thrown as one, and a station
   * that is no longer let in gets `sync.errors.revoked`. Any other error means that no answer came.
   */
  exchange(request: SyncRequest, signal?: AbortSignal): Promise<SyncResponse>
  /** Calls back when the shop may have changed, and when the connection has dropped or come back. */
  onPoke(listener: () => void): () => void
}
