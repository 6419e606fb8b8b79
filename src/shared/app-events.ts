/** A command was committed. `queries` names the entries whose results it may have changed. */
interface Changed {
  type: 'changed'
  tables: string[]
  queries: string[]
}

export type AppEvent = Changed
