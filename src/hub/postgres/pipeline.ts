// A shop's commands run one at a time, so its rate is set by how often each waits for PostgreSQL's answer.

export interface Answer {
  command: string
  rowCount: number | null
  rows: object[]
}

export type Send = (text: string, values: unknown[]) => Promise<Answer>

/** Read by most commands, and changed by few. */
const STEADY_TABLES = [
  'shop',
  'shop_settings',
  'users',
  'warehouses',
  'categories',
  'webhooks',
  'automations',
  'document_counters',
  'station',
]
const STEADY_NAME = new RegExp(`\\b(${STEADY_TABLES.join('|')})\\b`, 'g')
const KNOWN_TEXTS = 5000

/** An insert that was not waited for does not say how many rows it wrote. */
const NOT_WAITED_FOR: Answer = { command: '', rowCount: null, rows: [] }

interface Statement {
  kind: 'insert' | 'savepoint' | 'commit' | 'rollback' | 'other'
  /** The one steady table that it reads. */
  reads?: string
  /** The steady tables that it may change. */
  changes: string[]
}

const described = new Map<string, Statement>()

function describe(text: string): Statement {
  const verb = /^\s*(\w+)/.exec(text)?.[1]?.toLowerCase()
  const named = text.match(STEADY_NAME) ?? []
  if (verb === 'select') {
    const sources = text.match(/\b(from|join)\b/gi) ?? []
    const table = /\bfrom "(\w+)"(?!,)/.exec(text)?.[1] ?? ''
    const isSteady = sources.length === 1 && STEADY_TABLES.includes(table)
    return { kind: 'other', reads: isSteady ? table : undefined, changes: [] }
  }
  if (verb === 'savepoint' || verb === 'commit' || verb === 'rollback') return { kind: verb, changes: [] }
  return { kind: verb === 'insert' && !/\breturning\b/i.test(text) ? 'insert' : 'other', changes: named }
}

function statementOf(text: string): Statement {
  const statement = described.get(text) ?? describe(text)
  if (described.size < KNOWN_TEXTS) described.set(text, statement)
  return statement
}

/**
 * One transaction that holds its shop's lock. It sends inserts without waiting for them, and reads a steady table
 * once, since nobody else can change it. An insert's error is thrown by the next statement that waits.
 */
export class Pipeline {
  private readonly remembered = new Map<string, Map<string, Answer>>()
  private underWay: Promise<unknown> | undefined
  private failure: { error: unknown } | undefined

  constructor(private readonly send: Send) {}

  async query(text: string, values: unknown[]): Promise<Answer> {
    const { kind, reads, changes } = statementOf(text)
    for (const table of changes) this.remembered.delete(table)
    if (reads) return this.recall(reads, text, values)
    if (kind === 'other') return this.wait(text, values)
    if (kind === 'insert') return this.post(text, values)
    // An error belongs to the part of the transaction that caused it, and a commit after one would silently roll back.
    await this.underWay
    if (kind === 'rollback') {
      this.failure = undefined
      this.remembered.clear()
    }
    if (this.failure) throw this.failure.error
    return kind === 'savepoint' ? this.post(text, values) : this.wait(text, values)
  }

  private post(text: string, values: unknown[]): Answer {
    this.underWay = this.send(text, values).catch((error) => {
      this.failure ??= { error }
    })
    return NOT_WAITED_FOR
  }

  private async wait(text: string, values: unknown[]): Promise<Answer> {
    try {
      return await this.send(text, values)
    } catch (error) {
      await this.underWay
      throw this.failure ? this.failure.error : error
    }
  }

  private async recall(table: string, text: string, values: unknown[]): Promise<Answer> {
    const answers = this.remembered.get(table) ?? new Map<string, Answer>()
    this.remembered.set(table, answers)
    const key = text + JSON.stringify(values)
    const answer = answers.get(key) ?? (await this.wait(text, values))
    answers.set(key, answer)
    return { ...answer, rows: answer.rows.map((row) => ({ ...row })) }
  }
}
