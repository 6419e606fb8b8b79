export type Dialect = 'sqlite' | 'postgres'

/** One step of the schema. Once released it never changes; a change is the next step. */
export type Migration = (dialect: Dialect) => string[]

/** Text and 64-bit integer columns that sort and count the same in both databases. */
function portable(dialect: Dialect, columns: string): string {
  if (dialect === 'sqlite') return columns
  return columns.replace(/\binteger\b/g, 'bigint').replace(/\btext\b/g, 'text collate "C"')
}

export function createTable(dialect: Dialect, name: string, columns: string): string {
  return `create table ${name} (${portable(dialect, columns)})${dialect === 'sqlite' ? ' strict' : ''}`
}

export function addColumns(dialect: Dialect, table: string, columns: readonly string[]): string[] {
  return columns.map((column) => `alter table ${table} add column ${portable(dialect, column)}`)
}
