import type { Failure } from '../failure'
import { failureText } from '../failure-text'
import { isMessageKey } from '../locales'
import type { Translator } from '../translator'
import type { JobState, Problem } from './service'

interface Line {
  label: string
  connection_name: string
  count: number | null
  problem: Problem | null
  detail: string
  failure: Failure | null
  job_state: JobState | null
}

/** A line that a newer Sampan wrote may name work that this one does not know. */
export function actionText({ label }: Pick<Line, 'label'>, { t }: Translator): string {
  return t(isMessageKey(label) ? label : 'connections.actions.unknown')
}

export function outcomeText({ problem, detail, failure, count }: Line, translator: Translator): string {
  const { t } = translator
  if (!problem) return count ? t('connections.activity.brought', { count }) : ''
  const words = failure ? failureText(failure, translator) : detail
  return [t(`connections.problems.${problem}`), words].filter(Boolean).join(': ')
}

export type LineState = 'done' | 'retrying' | 'mended' | 'problem' | 'failed' | 'unsure' | 'cancelled'

/** A line of trouble shows what has become of its job since. */
export function lineState({ problem, job_state }: Pick<Line, 'problem' | 'job_state'>): LineState {
  if (!problem) return 'done'
  if (job_state === 'pending') return 'retrying'
  return job_state === 'done' ? 'mended' : (job_state ?? 'problem')
}

export type ConnectionState = 'paused' | 'untested' | 'on' | Problem

export function connectionState(connection: {
  is_paused: boolean
  problem: Problem | null
  synced_at: number | null
}): ConnectionState {
  if (connection.is_paused) return 'paused'
  return connection.problem ?? (connection.synced_at === null ? 'untested' : 'on')
}
