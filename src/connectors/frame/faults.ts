import type { Problem } from '@shared/connectors/service'

/** Why work with a service did not succeed. The detail is the service's own words. */
export class ConnectorFault extends Error {
  constructor(
    readonly problem: Problem,
    readonly detail = '',
    readonly retryInMs?: number,
  ) {
    super(detail ? `${problem}: ${detail}` : problem)
  }
}

export function fault(problem: Problem, detail?: string | null, retryInMs?: number): ConnectorFault {
  return new ConnectorFault(problem, detail ?? '', retryInMs)
}

export function forged(): ConnectorFault {
  return new ConnectorFault('forged')
}

/** The service needs more time. It is no failure, and is not logged. */
export class NotYet extends Error {
  constructor(readonly waitMs: number) {
    super('Not yet')
  }
}

export function notYet(waitMs: number): NotYet {
  return new NotYet(waitMs)
}
