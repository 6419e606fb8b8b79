import { lastShopFolder } from '@main/shops/known-shops'
import { Command, CommanderError } from 'commander'
import { version } from '../../package.json'
import { COMMANDS } from './commands'
import { openApp } from './commands/open'
import { terminal } from './language'
import { Exit, shopFolder } from './session'

const { t } = terminal
const args = process.argv.slice(2)
const electronArgs = args.includes('--') ? args.slice(args.indexOf('--') + 1) : []

const program = new Command('sampan')
  .description(t('cli.about'))
  .version(version)
  .option('--data <folder>', t('cli.data'))
  .option('--json', t('cli.json'))
  .option('--user <name>', t('cli.user'))
  .configureHelp({ showGlobalOptions: true })
  .helpCommand(true)
  .exitOverride()

for (const add of COMMANDS) add(program)

// Set after the commands are added, which would otherwise inherit it.
program.allowExcessArguments().action(async () => {
  if (program.args.length > electronArgs.length)
    program.error(t('cli.unknownCommand', { name: program.args[0] }))
  await openApp(program.opts().data ? shopFolder(program) : lastShopFolder(), electronArgs)
})

// A reader such as `head` may leave before the output ends.
process.stdout.on('error', () => process.exit(Exit.Done))

try {
  await program.parseAsync(args, { from: 'user' })
} catch (error) {
  if (!(error instanceof CommanderError)) throw error
  process.exitCode = error.exitCode === 0 ? Exit.Done : Exit.Usage
}
