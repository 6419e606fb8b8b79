import type { Command } from 'commander'
import { terminal } from '../language'
import { Exit, withShop } from '../session'

export function addCheck(program: Command): void {
  program
    .command('check')
    .description(terminal.t('cli.check.about'))
    .action((_options: object, command: Command) =>
      withShop(command, async ({ call, print, translator }) => {
        const result = await call('shop.check', {})
        print(result, () => translator.t(result.ok ? 'cli.check.sound' : 'cli.check.unsound'))
        for (const problem of result.problems) console.error(problem)
        if (!result.ok) process.exitCode = Exit.Refused
      }),
    )
}
