import { hidesPhones } from '@shared/departments'
import { maskPhonesIn, phonesIn } from '@shared/phone-masking'
import { searchWords } from '@shared/search'
import { type RawBuilder, sql } from 'kysely'
import type { Session } from './session'

function escaped(word: string): string {
  return word.replace(/[!%_]/g, '!$&')
}

/**
 * For one whose department hides phones, a word with a digit must match whole and be no phone. Otherwise a search
 * would give a hidden number away digit by digit. For anyone else, and any other word, there is no such condition.
 */
export function sparesPhones(
  column: string,
  words: readonly string[],
  { actor, shop }: Session,
): RawBuilder<boolean>[] {
  if (!hidesPhones(actor)) return []
  if (phonesIn(words.join(' '), shop).length > 0) return [sql<boolean>`1 = 0`]
  const spaced = sql`(' ' || replace(${sql.ref(column)}, ${'\n'}, ' ') || ' ')`
  return words
    .filter((word) => /\d/.test(word))
    .map((word) => sql<boolean>`${spaced} like ${`% ${escaped(word)} %`} escape '!'`)
}

/** The same for a text that is searched in memory. */
export function searchable(text: string, { actor, shop }: Session): string {
  return hidesPhones(actor) ? maskPhonesIn(text, shop) : text
}

function holdsWord(word: string): RawBuilder<boolean> {
  return sql<boolean>`search_text like ${`%${escaped(word)}%`} escape '!'`
}

/**
 * For a list too small for a trigram index: its `search_text` holds these words, taken letter for letter. A list
 * whose texts may hold a phone gives the `reader`.
 */
export function holdsWords(search: string, reader?: Session): RawBuilder<boolean> {
  const words = searchWords(search)
  const conditions = [...words.map(holdsWord), ...(reader ? sparesPhones('search_text', words, reader) : [])]
  return sql<boolean>`(${sql.join([sql`1 = 1`, ...conditions], sql` and `)})`
}
