import { Command, CommanderError } from 'commander'
import { version } from '../../package.json'
import { Exit } from './exit'
import { terminal } from './language'

const { t } = terminal

export function createProgram(): Command {
  return new Command('sampan')
    .description(t('cli.about'))
    .version(version)
    .option('--data <folder>', t('cli.data'))
    .option('--json', t('cli.json'))
    .option('--user <name>', t('cli.user'))
    .configureHelp({ showGlobalOptions: true })
    .helpCommand(true)
    .exitOverride()
}

export async function runProgram(program: Command): Promise<void> {
  // A reader such as `head` may leave before the output ends.
  process.stdout.on('error', () => process.exit(Exit.Done))
  try {
    await program.parseAsync(process.argv.slice(2), { from: 'user' })
  } catch (error) {
    if (!(error instanceof CommanderError)) throw error
    process.exitCode = error.exitCode === 0 ? Exit.Done : Exit.Usage
  }
}
