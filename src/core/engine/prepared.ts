import type { Compilable, CompiledQuery } from 'kysely'
import type { Db } from '../tables'

type Value = string | number | null

/** A list stands for as many parameters as it has items. */
type Argument = Value | readonly Value[]

export interface Prepared<Row> {
  execute(): Promise<Row[]>
  executeTakeFirst(): Promise<Row | undefined>
}

interface Shape<Row> {
  query: CompiledQuery<Row>
  /** For each parameter, its place among the values given, or -1 if the statement has its own. */
  places: number[]
}

export function isStandIn(value: unknown): boolean {
  return typeof value === 'string' && value.startsWith('\0')
}

function compile<Arguments extends Argument[], Row>(
  db: Db,
  build: (db: Db, ...given: Arguments) => Compilable<Row>,
  given: Arguments,
): Shape<Row> {
  const markers: unknown[] = []
  const mark = (): string => {
    const marker = `\0${markers.length}`
    markers.push(marker)
    return marker
  }
  const standIns = given.map((argument) => (Array.isArray(argument) ? argument.map(mark) : mark()))
  const query = build(db, ...(standIns as Arguments)).compile()
  return { query, places: query.parameters.map((parameter) => markers.indexOf(parameter)) }
}

/**
 * A statement that is built once for each kind of database, because building one costs more than running it.
 * `build` is given stand-ins for its arguments: it must pass them on as values, and decide nothing by them.
 */
export function prepared<Arguments extends Argument[], Row>(
  build: (db: Db, ...given: Arguments) => Compilable<Row>,
): (db: Db, ...given: Arguments) => Prepared<Row> {
  const shapes = new Map<string, Shape<Row>>()
  return (db, ...given) => {
    let key = db.getExecutor().adapter.constructor.name
    // Several times faster than `flat`, on a path that every statement takes.
    const values: Value[] = []
    for (const argument of given) {
      if (typeof argument === 'object' && argument !== null) {
        key += ` ${argument.length}`
        for (const value of argument) values.push(value)
      } else values.push(argument)
    }
    const shape = shapes.get(key) ?? compile(db, build, given)
    shapes.set(key, shape)
    const { query, places } = shape
    const parameters = places.map((place, at) => (place < 0 ? query.parameters[at] : values[place]))
    const execute = async (): Promise<Row[]> => (await db.executeQuery<Row>({ ...query, parameters })).rows
    return { execute, executeTakeFirst: async () => (await execute())[0] }
  }
}
