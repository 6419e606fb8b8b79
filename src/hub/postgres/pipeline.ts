import { TABLE_CLASSES } from '@core/tables'
import { unique } from '@shared/collections'
import type { Answer, Sent } from './batch'

// A shop's commands run one at a time, so its rate is set by how often each waits for PostgreSQL's answer.

export type Send = (statements: readonly Omit<Sent, 'name'>[]) => Promise<Answer>

/** Triggers write it, so no statement's text tells when it changes. */
const WRITTEN_UNSEEN = 'row_changes'
const KNOWN_TEXTS = 5000
const MOST_HELD_BACK = 200

/** An insert that was not waited for does not say how many rows it wrote. */
const NOT_WAITED_FOR: Answer = { command: '', rowCount: null, rows: [] }

interface Statement {
  kind: 'insert' | 'savepoint' | 'rollback' | 'other'
  isSelect: boolean
  /** Every word of it that is a table's name. Too many only means reading something again. */
  tables: string[]
  /** A delete may cascade to tables that it does not name. */
  mayChangeAny: boolean
}

const described = new Map<string, Statement>()

function describe(text: string): Statement {
  const words: string[] = text.toLowerCase().match(/\w+/g) ?? []
  const [verb] = words
  const tables = unique(words.filter((word) => Object.hasOwn(TABLE_CLASSES, word)))
  const common = { tables, isSelect: verb === 'select', mayChangeAny: words.includes('delete') }
  if (verb === 'savepoint' || verb === 'rollback') return { ...common, kind: verb }
  return { ...common, kind: verb === 'insert' && !words.includes('returning') ? 'insert' : 'other' }
}

function statementOf(text: string): Statement {
  const statement = described.get(text) ?? describe(text)
  if (described.size < KNOWN_TEXTS) described.set(text, statement)
  return statement
}

/**
 * One transaction that holds its shop's lock. Its inserts travel with the next statement that needs an answer, which
 * throws their error. It asks nothing twice of tables that it has not changed since, as nobody else can change them.
 */
export class Pipeline {
  /** For each statement that has read, its answers by their values. */
  private readonly remembered = new Map<Statement, Map<string, Answer>>()
  private readonly heldBack: Omit<Sent, 'name'>[] = []
  /** A commit after an error would silently roll back. */
  private failure: { error: unknown } | undefined

  constructor(private readonly send: Send) {}

  async query(text: string, values: unknown[]): Promise<Answer> {
    const statement = statementOf(text)
    const { kind, isSelect, tables } = statement
    if (kind === 'rollback') return this.rollBack(text)
    if (this.failure) throw this.failure.error
    if (!isSelect) this.forget(statement)
    else if (tables.length > 0 && !tables.includes(WRITTEN_UNSEEN))
      return this.recall(statement, text, values)
    if (kind === 'other' || this.heldBack.length >= MOST_HELD_BACK) return this.wait(text, values)
    // An error belongs to the part of the transaction that caused it.
    if (kind === 'savepoint' && this.heldBack.some((held) => statementOf(held.text).kind === 'insert'))
      await this.flush()
    this.heldBack.push({ text, values })
    return NOT_WAITED_FOR
  }

  private async flush(): Promise<Answer> {
    try {
      return await this.send(this.heldBack.splice(0))
    } catch (error) {
      this.failure = { error }
      throw error
    }
  }

  private wait(text: string, values: unknown[]): Promise<Answer> {
    this.heldBack.push({ text, values })
    return this.flush()
  }

  private async rollBack(text: string): Promise<Answer> {
    // The savepoint that it returns to may be among them.
    if (this.heldBack.length > 0) await this.flush().catch(() => {})
    this.failure = undefined
    this.remembered.clear()
    return this.wait(text, [])
  }

  private forget({ tables, mayChangeAny }: Statement): void {
    for (const reading of this.remembered.keys()) {
      if (mayChangeAny || reading.tables.some((table) => tables.includes(table)))
        this.remembered.delete(reading)
    }
  }

  private async recall(statement: Statement, text: string, values: unknown[]): Promise<Answer> {
    const answers = this.remembered.get(statement) ?? new Map<string, Answer>()
    this.remembered.set(statement, answers)
    const key = JSON.stringify(values)
    const answer = answers.get(key) ?? (await this.wait(text, values))
    answers.set(key, answer)
    return { ...answer, rows: answer.rows.map((row) => ({ ...row })) }
  }
}
