import { TESTS_OF_KIND } from '@shared/crm/conditions'
import { FieldType, isBuiltIn, isStored, kindOf } from '@shared/crm/fields'
import { buildFormula } from '@shared/crm/formula/build'
import { Calendar } from '@shared/crm/formula/calendar'
import type { FormulaType } from '@shared/crm/formula/functions'
import { BadFormula, fieldsIn, parseExpression, type Tree } from '@shared/crm/formula/parse'
import type { Message } from '@shared/failure'
import type { MessageKey } from '@shared/locales'
import type { KnownField, Schema } from './schema'

/** Why a field cannot be worked out. */
export interface Flaw extends Message {
  /** The setting at fault. */
  setting: string
  /** For a cycle: its fields, from this one round to itself. */
  cycle?: KnownField[]
}

class Flawed extends Error {
  constructor(readonly flaw: Flaw) {
    super(String(flaw.message_code))
  }
}

function flawed(setting: string, message_code: MessageKey): Flawed {
  return new Flawed({ setting, message_code })
}

const URL_FIELD = /\{([^{}]*)\}/g

export function replaceInUrl(url: string, replace: (name: string) => string): string {
  return url.replace(URL_FIELD, (_braced, name: string) => replace(name.trim()))
}

export function formulaTypeOf(field: KnownField): FormulaType {
  const kind = kindOf(field)
  return kind === 'number' || kind === 'date' || kind === 'boolean' ? kind : 'text'
}

/** A summary or a lookup follows an association of its own table forward, and any other backward. */
export function isForward(field: KnownField, via: KnownField): boolean {
  return via.table_id === field.table_id && !field.settings.is_backward
}

/** Works out, for each computed field, what it reads and what it shows. */
class Resolver {
  readonly flaws = new Map<KnownField, Flaw>()
  private readonly done = new Set<KnownField>()
  private readonly path: KnownField[] = []

  constructor(private readonly schema: Schema) {}

  resolve(field: KnownField): void {
    if (this.done.has(field)) return
    this.path.push(field)
    try {
      field.reads = []
      this.byType(field)
    } catch (error) {
      if (error instanceof BadFormula) this.flaws.set(field, { ...error.problem, setting: 'expression' })
      else if (error instanceof Flawed) this.flaws.set(field, error.flaw)
      else throw error
      field.is_broken = true
    }
    this.path.pop()
    this.done.add(field)
  }

  private byType(field: KnownField): void {
    if (field.type === FieldType.Formula) this.formula(field)
    if (field.type === FieldType.Lookup) this.lookup(field)
    if (field.type === FieldType.Summary) this.summary(field)
    if (field.type === FieldType.Button) this.button(field)
    if (
      field.type === FieldType.Association &&
      this.schema.tables.get(field.settings.target)?.is_removed !== false
    )
      throw flawed('target', 'crm.errors.noTarget')
  }

  private find(id: string, tableId: string): KnownField | undefined {
    const field = this.schema.fields.get(id)
    return field?.table_id === tableId && !field.is_removed ? field : undefined
  }

  private read(field: KnownField, other: KnownField | undefined, setting: string): KnownField {
    if (!other || other.type === FieldType.Button) throw flawed(setting, 'crm.errors.chooseField')
    if (this.path.includes(other)) {
      const cycle = [...this.path.slice(this.path.indexOf(other)), other]
      throw new Flawed({ setting, message_code: 'crm.errors.cycle', cycle })
    }
    this.resolve(other)
    const inherited = this.flaws.get(other)
    if (inherited?.cycle) throw new Flawed({ ...inherited, setting })
    if (inherited) throw flawed(setting, 'crm.errors.chooseField')
    field.reads.push(other)
    return other
  }

  private formula(field: KnownField): void {
    const tree = parseExpression(field.settings.expression)
    const named = (node: Extract<Tree, { kind: 'field' }>): KnownField => {
      const other = this.find(node.name, field.table_id)
      if (!other) throw new BadFormula('unknownField', node.at, node.name)
      if (other.type === FieldType.Button) throw new BadFormula('unusableField', node.at, other.name)
      return other
    }
    for (const node of fieldsIn(tree)) this.read(field, named(node), 'expression')
    const type = typeOfFormula(tree, named)
    const shown = { text: FieldType.Line, boolean: FieldType.Boolean, date: FieldType.DateTime }
    const figure = field.settings.is_amount ? FieldType.Amount : FieldType.Number
    field.shows = type === 'number' ? figure : shown[type]
    field.tree = tree
  }

  /** The association that it follows, and the table at its other end. */
  private follow(field: KnownField): { via: KnownField; tableId: string } {
    const via = this.schema.fields.get(field.settings.via)
    const isUsable = via?.type === FieldType.Association && !via.is_removed
    if (!isUsable || this.schema.tables.get(via.table_id)?.is_removed)
      throw flawed('via', 'crm.errors.chooseLink')
    this.read(field, via, 'via')
    if (isForward(field, via)) return { via, tableId: via.settings.target }
    if (via.settings.target !== field.table_id) throw flawed('via', 'crm.errors.chooseLink')
    return { via, tableId: via.table_id }
  }

  private lookup(field: KnownField): void {
    const { via, tableId } = this.follow(field)
    const source = this.read(field, this.find(field.settings.source, tableId), 'source')
    field.has_time = source.has_time
    if (via.settings.is_multiple || !isForward(field, via)) field.shows = FieldType.ManyValues
    else if (kindOf(source) === 'link' || source.shows === FieldType.Media) field.shows = FieldType.ManyValues
    else field.shows = source.shows
    if (kindOf(field) === 'choice') field.choices = source.choices
    field.settings = { ...field.settings, icon: source.settings.icon, max: source.settings.max }
  }

  private summary(field: KnownField): void {
    const { tableId } = this.follow(field)
    const { aggregate, conditions } = field.settings
    field.shows = FieldType.Number
    if (aggregate !== 'count') {
      const source = this.read(field, this.find(field.settings.source, tableId), 'source')
      const isDate = kindOf(source) === 'date' && (aggregate === 'min' || aggregate === 'max')
      if (!isDate && kindOf(source) !== 'number') throw flawed('source', 'crm.errors.notSummable')
      if (isDate || source.shows === FieldType.Amount) field.shows = source.shows
      field.has_time = source.has_time
    }
    for (const { field_id, test } of conditions) {
      const tested = this.read(field, this.find(field_id, tableId), 'conditions')
      if (!TESTS_OF_KIND[kindOf(tested)].some((one) => one === test))
        throw flawed('conditions', 'crm.errors.badCondition')
    }
  }

  private button(field: KnownField): void {
    const { action, url, assignments } = field.settings
    if (action === 'open_url')
      replaceInUrl(url, (id) => this.read(field, this.find(id, field.table_id), 'url').id)
    for (const { field_id } of action === 'set_values' ? assignments : []) {
      const assigned = this.read(field, this.find(field_id, field.table_id), 'assignments')
      if (!isStored(assigned.type) || assigned.role) throw flawed('assignments', 'crm.errors.chooseField')
    }
  }
}

/** Throws `BadFormula` where its parts do not fit together. */
export function typeOfFormula(
  tree: Tree,
  named: (node: Extract<Tree, { kind: 'field' }>) => KnownField,
): FormulaType {
  const field = (node: Extract<Tree, { kind: 'field' }>): ReturnType<typeof buildFormula> => ({
    type: formulaTypeOf(named(node)),
    of: () => 0,
  })
  return buildFormula(tree, { field, write: () => '', now: 0, calendar: new Calendar('UTC') }).type
}

/** Completes every field in use, and answers with those that cannot be worked out. */
export function resolveFields(schema: Schema): Map<KnownField, Flaw> {
  const resolver = new Resolver(schema)
  for (const field of schema.fields.values()) {
    const isInUse = !field.is_removed && !schema.tables.get(field.table_id)?.is_removed
    if (isInUse && !isBuiltIn(field.table_id)) resolver.resolve(field)
  }
  return resolver.flaws
}
