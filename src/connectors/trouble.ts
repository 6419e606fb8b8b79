import type { Message } from '@shared/failure'
import { ConnectorFault } from './frame/faults'
import type { Link, Trouble } from './frame/types'

/** The service understood, and said no. */
export function isRefusal(error: unknown): error is ConnectorFault {
  return error instanceof ConnectorFault && error.problem === 'refused'
}

/** Why work stopped, to be shown beside the order or invoice that it was for. */
export function messageOf(
  { connection }: Pick<Link, 'connection'>,
  { problem, detail, failure }: Trouble,
): Message {
  if (failure?.message_code) return { message_code: failure.message_code, params: failure.params }
  const params = { name: connection.name, detail: detail && ` (${detail})` }
  return { message_code: `connections.faults.${problem}`, params }
}
