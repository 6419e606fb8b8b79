import type { DuckDBConnection } from '@duckdb/node-api'
import type { TextColumn } from './schema'

/** Beside the columns of text, `amounts` lists the amounts that some fact has ever had. */
type BookName = TextColumn | 'amounts'

/** Every column has it for the empty text. */
export const NO_CODE = 0

/** Numbers the texts of one column, in the order in which they were first met. */
export class CodeBook {
  private codes?: Map<string, number>
  private savedCount: number

  constructor(
    private readonly name: BookName,
    /** By code. */
    readonly texts: string[],
  ) {
    this.savedCount = texts.length
  }

  private index(): Map<string, number> {
    this.codes ??= new Map(this.texts.map((text, code) => [text, code]))
    return this.codes
  }

  find(text: string): number | undefined {
    return this.index().get(text)
  }

  /** It gives a new text the next code, which `save` must store in the transaction that uses it. */
  codeOf(text: string): number {
    if (text === '') return NO_CODE
    const known = this.find(text)
    if (known !== undefined) return known
    this.index().set(text, this.texts.length)
    return this.texts.push(text) - 1
  }

  async save(duck: DuckDBConnection): Promise<void> {
    if (this.savedCount === this.texts.length) return
    const json = JSON.stringify(this.texts.slice(this.savedCount))
    await duck.run('insert into codes values ($1, $2, $3)', [this.name, this.savedCount, json])
    this.savedCount = this.texts.length
  }
}

/** The code books of one file, each read when it is first needed. */
export class Codes {
  private readonly books = new Map<BookName, CodeBook>()

  constructor(private readonly duck: DuckDBConnection) {}

  async of(name: BookName): Promise<CodeBook> {
    const known = this.books.get(name)
    if (known) return known
    const saved = await this.duck.runAndReadAll(
      'select json from codes where name = $1 order by first_code',
      [name],
    )
    const book = new CodeBook(name, ['', ...saved.getRows().flatMap(([json]) => JSON.parse(String(json)))])
    this.books.set(name, book)
    return book
  }

  async save(): Promise<void> {
    for (const book of this.books.values()) await book.save(this.duck)
  }
}
