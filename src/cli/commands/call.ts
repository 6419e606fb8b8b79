import { shopEntries } from '@main/host/registry'
import { refusal } from '@shared/failure'
import type { Needs } from '@shared/permissions'
import type { Endpoint } from '@shared/rpc'
import type { Command } from 'commander'
import { z } from 'zod'
import { jsonArgument } from '../arguments'
import { terminal } from '../language'
import { table } from '../output'
import { withShop } from '../session'

const publicEntries = shopEntries.filter((entry) => entry.public)

function needsText(needs: Needs): string {
  if (typeof needs === 'string') return needs
  if ('anyOf' in needs) return needs.anyOf.join('|')
  return ('allOf' in needs ? needs.allOf : needs).map(needsText).join(' ')
}

function printList(json: boolean | undefined): void {
  const list = publicEntries.map(({ name, type, needs, input }) => ({
    name,
    type: type === 'command' || type === 'task' ? 'command' : 'query',
    needs: [needs].flat(),
    input: z.toJSONSchema(input, { io: 'input', unrepresentable: 'any' }),
  }))
  console.log(
    json
      ? JSON.stringify(list)
      : table(list.map(({ name, type, needs }) => [name, type, needsText({ allOf: needs })])),
  )
}

export function addCall(program: Command): void {
  const { t } = terminal
  program
    .command('call')
    .description(t('cli.call.about'))
    .argument('[name]')
    .argument('[json]', t('cli.call.input'), jsonArgument)
    .option('--list', t('cli.call.list'))
    .option('--id <uuid>', t('cli.call.id'))
    .action(
      async (
        name: string | undefined,
        input: unknown,
        options: { list?: true; id?: string },
        command: Command,
      ) => {
        if (options.list) return printList(command.optsWithGlobals().json)
        if (!name) return command.error(t('cli.call.nameMissing'))
        await withShop(command, async ({ call, print }) => {
          if (!publicEntries.some((entry) => entry.name === name))
            throw refusal('errors.unknownCall', { name })
          const result = await (call as Endpoint['call'])(name, input ?? {}, { id: options.id })
          print(result, () => JSON.stringify(result, null, 2))
        })
      },
    )
}
