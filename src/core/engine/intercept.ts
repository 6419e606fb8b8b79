import {
  type CompiledQuery,
  type DatabaseConnection,
  type DeleteQueryNode,
  DummyDriver,
  FromNode,
  Kysely,
  type QueryResult,
  SelectionNode,
  type SelectQueryNode,
  TableNode,
  type UpdateQueryNode,
} from 'kysely'
import type { Db, Tables } from '../tables'
import { isStandIn } from './prepared'

/** The same transaction, with `note` awaited before each of its statements. */
export function intercept(tx: Db, note: (query: CompiledQuery) => Promise<void> | undefined): Db {
  // A transaction keeps one connection. Going to it directly spares each statement a second pass through Kysely.
  let connection: DatabaseConnection | undefined
  return over(tx, async (query) => {
    connection ??= await tx.getExecutor().provideConnection(async (own) => own)
    const noting = note(query)
    if (noting) await noting
    return connection.executeQuery(query)
  })
}

/** The same connection, on which each statement is first rewritten, raw and prepared ones too. */
export function rewriting(
  tx: Db,
  rewrite: (query: CompiledQuery) => CompiledQuery | Promise<CompiledQuery>,
): Db {
  return over(tx, async (query) => tx.executeQuery(await rewrite(query)))
}

function over(tx: Db, execute: (query: CompiledQuery) => Promise<QueryResult<unknown>>): Db {
  const executor = tx.getExecutor()
  const connection: DatabaseConnection = {
    executeQuery: execute as DatabaseConnection['executeQuery'],
    streamQuery() {
      throw new Error('An entry does not stream')
    },
  }
  return new Kysely<Tables>({
    dialect: {
      createAdapter: () => executor.adapter,
      createDriver: () => Object.assign(new DummyDriver(), { acquireConnection: async () => connection }),
      createIntrospector: () => tx.introspection,
      createQueryCompiler: () => ({ compileQuery: (node, id) => executor.compileQuery(node, id) }),
    },
  })
}

/** A `prepared` statement's nodes hold stand-ins, in the places where its parameters have the values. */
export function asSent(tx: Db, values: readonly unknown[], compiled: CompiledQuery): unknown[] {
  if (!values.some(isStandIn)) return [...values]
  const built = tx.getExecutor().compileQuery(compiled.query, compiled.queryId).parameters
  const sent = new Map(built.map((value, place) => [value, compiled.parameters[place]]))
  return values.map((value) => (isStandIn(value) ? sent.get(value) : value))
}

/** The rows that a statement is about to update or delete, by id. */
export async function rowsHit<Row extends { id: string }>(
  tx: Db,
  table: string,
  { where }: UpdateQueryNode | DeleteQueryNode,
  compiled: CompiledQuery,
): Promise<Row[]> {
  const select: SelectQueryNode = {
    kind: 'SelectQueryNode',
    from: FromNode.create([TableNode.create(table)]),
    selections: [SelectionNode.createSelectAll()],
    where,
  }
  const query = tx.getExecutor().compileQuery<Row>(select, compiled.queryId)
  const { rows } = await tx.executeQuery<Row>({
    ...query,
    parameters: asSent(tx, query.parameters, compiled),
  })
  return rows.toSorted((one, other) => (one.id < other.id ? -1 : 1))
}
