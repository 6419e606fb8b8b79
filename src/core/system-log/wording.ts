import { countryName } from '@shared/countries'
import { hidesPhones, seesListed } from '@shared/departments'
import { GOODS_SCHEMES, isGoodsKind } from '@shared/goods/kinds'
import { isLanguage, isMessageKey, LANGUAGE_NAMES } from '@shared/locales'
import { moduleWithId } from '@shared/modules'
import { EVERY_STATUS } from '@shared/order-status'
import { Can, may } from '@shared/permissions'
import { maskPhone } from '@shared/phone'
import { fromMilli } from '@shared/quantity'
import { createTranslator, type Translator } from '@shared/translator'
import { weekdayNames } from '@shared/weekdays'
import type { Kysely } from 'kysely'
import { readCarriers } from '../carriers/directory'
import { readCategories } from '../cashbook/categories'
import type { QueryContext } from '../engine/entries'
import { readTags } from '../orders/tags'
import { readProfiles } from '../staff/profiles'
import type { Db, TableName } from '../tables'
import { columnsOf, typeOf } from './changes'
import { FIELDS, type FieldType, isFieldName, type ValueType } from './fields'
import type { Cells } from './tables'
import { topicOf } from './topics'
import type { Topic } from './topics/topic'

/** Eight to fourteen digits, however they are spaced, that start as a phone number does. */
const PHONE_IN_TEXT = /(?<![\d.,])(?:\+|0|84)\d(?:[ .-]?\d){6,12}(?!\d)/g
const MOST_LISTED = 60

/** Puts stored values into the words and figures of one shop, for one reader. What it cannot say comes out empty. */
export class Wording {
  readonly translator: Translator
  private readonly known = new Map<string, Promise<unknown>>()

  constructor(
    readonly db: Db,
    readonly context: QueryContext,
  ) {
    this.translator = createTranslator(context.shop.language, context.shop)
  }

  /** A record as it is now. */
  row(table: TableName, id: string): Promise<Cells | undefined> {
    const topic = topicOf(table)
    return this.once(`${table} ${id}`, () =>
      (this.db as unknown as Kysely<Record<string, Cells>>)
        .selectFrom(table as string)
        .select(topic ? columnsOf(topic) : ['name'])
        .where('id', '=', id)
        .executeTakeFirst(),
    )
  }

  async name(table: TableName, id: string): Promise<string> {
    const [topic, row] = [topicOf(table), await this.row(table, id)]
    if (!row) return ''
    if (!topic) return this.text(row.name)
    const product = table === 'variations' ? await this.name('products', String(row.product_id)) : ''
    return [product, await this.title(topic, row)].filter(Boolean).join(' · ')
  }

  async title(topic: Topic, row: Cells): Promise<string> {
    const parts: string[] = []
    for (const field of topic.title) parts.push(await this.value(typeOf(topic, field), row[field], row))
    return parts.filter(Boolean).join(' · ')
  }

  async value(type: FieldType, value: unknown, row: Cells = {}): Promise<string> {
    if (value === null || value === undefined || value === '') return ''
    if (typeof type === 'object' && 'json' in type) {
      return this.value(type.json, typeof value === 'string' ? JSON.parse(value) : value, row)
    }
    if (!Array.isArray(value)) return this.single(type, value, row)
    const items: string[] = []
    for (const item of value.slice(0, MOST_LISTED)) items.push(await this.value(type, item, row))
    if (value.length > MOST_LISTED) items.push('…')
    return items.filter(Boolean).join(type === 'nested' ? '\n' : ', ')
  }

  text(value: unknown): string {
    const text = typeof value === 'object' ? '' : String(value)
    if (!hidesPhones(this.context.actor)) return text
    return text.replace(PHONE_IN_TEXT, (phone) => maskPhone(phone.replace(/[ .-]/g, '')))
  }

  once<Result>(key: string, read: () => Promise<Result>): Promise<Result> {
    if (!this.known.has(key)) this.known.set(key, read())
    return this.known.get(key) as Promise<Result>
  }

  private word(key: string): string {
    return isMessageKey(key) ? this.translator.t(key) : ''
  }

  private async nested(object: Cells): Promise<string> {
    const members: string[] = []
    for (const [name, value] of Object.entries(object)) {
      const said = isFieldName(name) && (await this.value(FIELDS[name], value, object))
      if (said) members.push(`${this.word(`logFields.${name}`)}: ${said}`)
    }
    return members.join('; ')
  }

  private async reference(table: TableName, id: string): Promise<string> {
    const { actor } = this.context
    const isHidden =
      table === 'suppliers' && !(may(actor, Can.ViewSuppliers) && seesListed(actor, 'supplier_ids', id))
    return isHidden
      ? this.word('systemLog.hidden')
      : (await this.name(table, id)) || this.word('common.deleted')
  }

  private async listed(type: 'tag' | 'carrier' | 'profile' | 'cashCategory', id: unknown): Promise<string> {
    const { db, context } = this
    const { shop, actor } = context
    if (
      (type === 'tag' || type === 'carrier') &&
      !seesListed(actor, type === 'tag' ? 'tags' : 'partners', id as string | number)
    ) {
      return this.word('systemLog.hidden')
    }
    const all = await this.once(type, async (): Promise<{ id: unknown; name: string }[]> => {
      if (type !== 'carrier')
        return { tag: readTags, profile: readProfiles, cashCategory: readCategories }[type](db, shop)
      return (await readCarriers(db, shop)).map((one) => ({ id: one.partner_id, name: one.partner_name }))
    })
    return all.find((one) => one.id === id)?.name ?? this.word('common.deleted')
  }

  private single(type: ValueType, value: unknown, row: Cells): string | Promise<string> {
    if (typeof type === 'object') {
      return 'ref' in type
        ? this.reference(type.ref, String(value))
        : this.word(`${type.words}.${String(value).replace(':', '_')}`)
    }
    const { t, money, quantity, day, dateTime, status, source, language } = this.translator
    const { actor } = this.context
    const [text, number] = [String(value), Number(value)]
    const kind = String(type === 'goodsKind' ? value : row.kind)
    const scheme = isGoodsKind(kind) ? GOODS_SCHEMES[kind] : undefined
    const figure = (said: () => string): string => (Number.isFinite(number) ? said() : '')
    const wordings: Record<typeof type, () => string | Promise<string>> = {
      text: () => this.text(value),
      phone: () => (hidesPhones(actor) ? maskPhone(text) : text),
      money: () => figure(() => money(number)),
      cost: () => (may(actor, Can.ViewCost) ? figure(() => money(number)) : t('systemLog.hidden')),
      number: () => figure(() => quantity(number)),
      milli: () => figure(() => quantity(fromMilli(number))),
      micro: () => figure(() => quantity(number / 1e6)),
      rate: () => figure(() => `${quantity(number / 100)}%`),
      flag: () => t(value ? 'orders.values.yes' : 'orders.values.no'),
      day: () => day(text),
      time: () => figure(() => dateTime(number)),
      weekday: () => weekdayNames(language).find((one) => one.value === number)?.label ?? '',
      language: () => (isLanguage(text) ? LANGUAGE_NAMES[text] : ''),
      country: () => text.replace(/\d+/g, (code) => ` ${countryName(code, language)}`).trim(),
      orderStatus: () => (number === EVERY_STATUS ? t('selling.locks.all') : status(number)),
      goodsStatus: () => this.word(scheme?.statuses.find(({ id }) => id === number)?.label ?? ''),
      goodsKind: () => (scheme ? t(scheme.name) : ''),
      source: () => figure(() => source(number)),
      carrier: () => this.listed('carrier', value),
      tag: () => this.listed('tag', value),
      profile: () => this.listed('profile', value),
      cashCategory: () => this.listed('cashCategory', value),
      module: () => this.word(`settings.modules.names.${moduleWithId(number)}`),
      notice: () => this.word(`notifications.kinds.${text}.name`),
      nested: () => this.nested(value as Cells),
      byWarehouse: () => this.byWarehouse(value as Record<string, string[]>),
      opaque: () => '',
    }
    return wordings[type]()
  }

  private async byWarehouse(rights: Record<string, string[]>): Promise<string> {
    const lines: string[] = []
    for (const [id, keys] of Object.entries(rights)) {
      const held = (await this.value({ words: 'permissions' }, keys)) || this.word('systemLog.nothing')
      lines.push(`${await this.reference('warehouses', id)}: ${held}`)
    }
    return lines.join('\n')
  }
}
