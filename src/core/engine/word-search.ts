import { searchWords } from '@shared/search'
import { type RawBuilder, sql } from 'kysely'

/** For a list too small for a trigram index: its `search_text` holds this word, taken letter for letter. */
export function holdsWord(word: string): RawBuilder<boolean> {
  return sql<boolean>`search_text like ${`%${word.replace(/[!%_]/g, '!$&')}%`} escape '!'`
}

export function holdsWords(search: string): RawBuilder<boolean> {
  return sql<boolean>`(${sql.join([sql`1 = 1`, ...searchWords(search).map(holdsWord)], sql` and `)})`
}
