import type { MessageChannel, TemplateChannel } from '../messages'
import type { Field, Option } from './conditions'

/** All that the parts of a rule with one trigger may name. The editor and the command judge a rule by the same. */
export interface Choices {
  /** What conditions may ask about. */
  fields: Field[]
  /** What a message may name: those, and the shop. */
  placeholders: Field[]
  /** The keys of the fields that an action may write. */
  writable: string[]
  /** The keys of those whose change can set a rule off. */
  watchable: string[]
  /** The keys of those that can hold the name of a member of staff. */
  assignable: string[]
  country_code: string[]
  users: (Option & { takes_orders: boolean })[]
  tags: Option[]
  warehouses: Option[]
  stations: Option[]
  tables: Option[]
  webhooks: Option[]
  templates: (Option & { channel: TemplateChannel; title: string; body: string })[]
  connections: (Option & { channel: MessageChannel })[]
}
