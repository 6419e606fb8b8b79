export type Dialect = 'sqlite' | 'postgres'

/** One step of the schema. Once released it never changes; a change is the next step. */
export type Migration = (dialect: Dialect) => string[]

/** A table of text and 64-bit integer columns that behaves the same in both databases. */
export function createTable(dialect: Dialect, name: string, columns: string): string {
  return dialect === 'sqlite'
    ? `create table ${name} (${columns}) strict`
    : `create table ${name} (${columns.replace(/\binteger\b/g, 'bigint').replace(/\btext\b/g, 'text collate "C"')})`
}
