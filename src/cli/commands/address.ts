import { readFile } from 'node:fs/promises'
import type { BothFormats } from '@main/geo/both-formats'
import { VIETNAM } from '@shared/address'
import type { Command } from 'commander'
import { terminal } from '../language'
import { table } from '../output'
import { Exit } from '../session'

const { t } = terminal

function toTable(addresses: BothFormats[]): string {
  const names = (levels: object): string => Object.values(levels).filter(Boolean).reverse().join(', ') || '-'
  return table([
    [t('address.cli.line'), t('address.cli.old'), t('address.cli.new')],
    ...addresses.map((address, index) => [
      String(index + 1),
      names(address.old),
      address.is_suggestion ? t('address.cli.suggested', { places: names(address.new) }) : names(address.new),
    ]),
  ])
}

export function addAddress(program: Command): void {
  program
    .command('address')
    .description(t('address.cli.about'))
    .argument('<file>', t('address.cli.file'))
    .action(async (file: string, _options: unknown, command: Command) => {
      const bytes = await readFile(file).catch(() => undefined)
      if (!bytes) {
        console.error(t('address.cli.unreadable', { file }))
        process.exitCode = Exit.Refused
        return
      }
      const { decodeText } = await import('@main/spreadsheets/read/encoding')
      const { inBothFormats } = await import('@main/geo/both-formats')
      // A blank line keeps its place, so that results line up with a spreadsheet's rows.
      const lines = decodeText(bytes, VIETNAM).split(/\r\n|\r|\n/)
      if (lines.at(-1) === '') lines.pop()
      const addresses: BothFormats[] = []
      for (const line of lines) addresses.push(await inBothFormats(line))
      console.log(command.optsWithGlobals().json ? JSON.stringify(addresses) : toTable(addresses))
    })
}
