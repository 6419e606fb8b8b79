import type { Field } from '@shared/automations/conditions'
import { wordsProblem } from '@shared/automations/problems'
import { Trigger } from '@shared/automations/rule'
import { fieldRefusal, Refusal, refusal } from '@shared/failure'
import { LONGEST_BODY, TEMPLATE_CHANNELS } from '@shared/messages'
import { Can } from '@shared/permissions'
import { codeKey } from '@shared/text'
import { createTranslator } from '@shared/translator'
import { z } from 'zod'
import { readAutomations } from '../automations/store'
import { vocabularyOf } from '../automations/subjects'
import { command, query } from '../engine/entries'
import { Id, NoInput, text } from '../engine/fields'
import { saveRows } from '../engine/rows'
import type { Shop } from '../shop/tables'
import type { Db } from '../tables'
import { readTemplates, requireTemplate } from './choices'

/** All that a template may name, whatever it is later used for. An order's come first. */
async function everyPlaceholder(db: Db, shop: Shop): Promise<Field[]> {
  const translator = createTranslator(shop.language, shop)
  const tables = await db.selectFrom('crm_tables').select('id').orderBy('id').execute()
  const triggers = [
    ...['order_status', 'customer_created', 'stock_low', 'time'].map((type) => ({ type })),
    ...tables.map(({ id }) => ({ type: 'record_created', table_id: id })),
  ]
  const fields: Field[] = []
  for (const trigger of triggers)
    fields.push(
      ...(await vocabularyOf(db, { shop, translator, trigger: Trigger.parse(trigger) })).placeholders,
    )
  const distinct = Map.groupBy(fields, (field) => field.placeholder ?? field.key)
  return [...distinct.values()].flatMap(([first]) => (first ? { ...first, options: undefined } : []))
}

const save = command({
  name: 'messages.saveTemplate',
  kind: 'online',
  needs: 'admin',
  input: z.strictObject({
    id: Id.optional(),
    name: text(100).min(1),
    channel: z.enum(TEMPLATE_CHANNELS),
    title: text(200).default(''),
    body: text(LONGEST_BODY.mail).min(1),
  }),
  async run(tx, { id, name, channel, body, ...input }, { shop, newId }) {
    if (id) await requireTemplate(tx, id)
    const title = channel === 'mail' ? input.title : ''
    if ((await readTemplates(tx)).some((other) => other.id !== id && codeKey(other.name) === codeKey(name)))
      throw fieldRefusal('name', 'errors.nameInUse')
    if (channel === 'mail' && !title) throw fieldRefusal('title', 'errors.required')
    if (body.length > LONGEST_BODY[channel])
      throw fieldRefusal('body', 'errors.tooLong', { limit: LONGEST_BODY[channel] })
    const placeholders = await everyPlaceholder(tx, shop)
    for (const [field, words] of Object.entries({ title, body })) {
      const problem = wordsProblem(words, placeholders)
      if (problem) throw new Refusal({ errors: { [field]: problem } })
    }
    const saved = { id: id ?? newId() }
    await saveRows(tx, 'message_templates', [{ ...saved, name, channel, title, body }])
    return saved
  },
})

const remove = command({
  name: 'messages.removeTemplate',
  kind: 'online',
  needs: 'admin',
  input: z.strictObject({ id: Id }),
  async run(tx, { id }) {
    const user = (await readAutomations(tx)).find(({ rule }) =>
      rule.actions.some((action) => action.type === 'message' && action.template_id === id),
    )
    if (user) throw refusal('messages.errors.templateInUse', { name: user.name })
    await tx.deleteFrom('message_templates').where('id', '=', id).execute()
    return { id }
  },
})

const list = query({
  name: 'messages.templates',
  needs: { anyOf: [Can.ManageOrders, Can.ManageSettings] },
  reads: ['message_templates'],
  input: NoInput,
  run: readTemplates,
})

const placeholders = query({
  name: 'messages.placeholders',
  needs: 'admin',
  reads: ['shop', 'crm_tables', 'crm_fields'],
  input: NoInput,
  run: (db, _input, { shop }) => everyPlaceholder(db, shop),
})

export const templateEntries = [save, remove, list, placeholders]
