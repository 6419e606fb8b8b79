import type { Choices } from '@shared/automations/choices'
import { sortedByName } from '@shared/collections'
import { refusal } from '@shared/failure'
import { MESSAGE_CHANNELS, type MessageChannel } from '@shared/messages'
import { allConnections, type Connection } from '../connections/store'
import type { Db } from '../tables'
import type { MessageTemplate } from './tables'

export type Sender = Connection & { kind: MessageChannel }

export async function readSenders(db: Db): Promise<Sender[]> {
  return (await allConnections(db)).filter((one): one is Sender =>
    MESSAGE_CHANNELS.some((kind) => kind === one.kind),
  )
}

export async function requireSender(db: Db, id: string | null): Promise<Sender> {
  const sender = (await readSenders(db)).find((one) => one.id === id)
  if (!sender) throw refusal('connections.errors.notFound')
  return sender
}

export async function readTemplates(db: Db): Promise<MessageTemplate[]> {
  return sortedByName(await db.selectFrom('message_templates').selectAll().orderBy('id').execute())
}

export async function requireTemplate(db: Db, id: string | null): Promise<MessageTemplate> {
  const template = (await readTemplates(db)).find((one) => one.id === id)
  if (!template) throw refusal('messages.errors.templateNotFound')
  return template
}

export async function messageChoices(db: Db): Promise<Pick<Choices, 'templates' | 'connections'>> {
  return {
    templates: (await readTemplates(db)).map(({ id, name, ...rest }) => ({
      value: id,
      label: name,
      ...rest,
    })),
    connections: (await readSenders(db)).map(({ id, name, kind }) => ({
      value: id,
      label: name,
      channel: kind,
    })),
  }
}
