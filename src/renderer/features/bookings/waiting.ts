import type { Connection } from '@core/connections/store'
import type { Translate } from '@shared/translator'

/** Why work that is queued for a connection is not going out, or nothing. */
export function holdUp(connection: Connection | undefined, t: Translate): string {
  if (!connection) return ''
  const { name, is_paused, problem } = connection
  if (is_paused) return t('connections.errors.paused', { name })
  return problem ? t(`connections.faults.${problem}`, { name, detail: '' }) : ''
}
