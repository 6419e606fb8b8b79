import { lastShopFolder } from '@main/shops/known-shops'
import { COMMANDS } from './commands'
import { openApp } from './commands/open'
import { terminal } from './language'
import { createProgram, runProgram } from './program'
import { shopFolder } from './session'

const { t } = terminal
const args = process.argv.slice(2)
const electronArgs = args.includes('--') ? args.slice(args.indexOf('--') + 1) : []

const program = createProgram()

for (const add of COMMANDS) add(program)

// Set after the commands are added, which would otherwise inherit it.
program.allowExcessArguments().action(async () => {
  if (program.args.length > electronArgs.length)
    program.error(t('cli.unknownCommand', { name: program.args[0] }))
  await openApp(program.opts().data ? shopFolder(program) : lastShopFolder(), electronArgs)
})

await runProgram(program)
