import { unique } from '@shared/collections'
import { mapTexts } from '@shared/phone-masking'

const UUID = /^[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}$/

/** Every record id in an input, wherever it stands. No two records share one, whatever their tables. */
export function idsIn(input: unknown): string[] {
  const ids: string[] = []
  mapTexts(input, (text) => {
    if (UUID.test(text)) ids.push(text)
    return text
  })
  return unique(ids)
}
