import type { Field, Option } from './conditions'

export type MessageChannel = 'sms' | 'mail'

/** All that the parts of a rule with one trigger may name. The editor and the command judge a rule by the same. */
export interface Choices {
  /** What conditions may ask about. */
  fields: Field[]
  /** What a message may name: those, and the shop. */
  placeholders: Field[]
  /** The keys of the fields that an action may write. */
  writable: string[]
  /** The keys of a record's fields that name a member of staff. */
  assignable: string[]
  country_code: string[]
  users: (Option & { takes_orders: boolean })[]
  tags: Option[]
  warehouses: Option[]
  stations: Option[]
  tables: Option[]
  webhooks: Option[]
  templates: (Option & { channel: MessageChannel; placeholders: string[] })[]
  connections: (Option & { channel: MessageChannel })[]
}
