import type { Failure } from '@shared/failure'
import { detailTexts, failureText } from '@shared/failure-text'
import type { Translator } from '@shared/translator'

export const Exit = { Done: 0, Refused: 1, Usage: 2 } as const

/** A terminal has no field to put a message beside, so the message names its field. */
export function explain(failure: Failure, translator: Translator): string {
  if (failure.cancelled) return translator.t('cli.cancelled')
  const isAboutFields = failure.errors && !failure.message && !failure.message_code
  if (!isAboutFields) return failureText(failure, translator)
  return Object.entries(failure.errors ?? {})
    .map(([field, detail]) => [field, detailTexts(detail, translator).join(', ')].filter(Boolean).join(': '))
    .join('\n')
}
