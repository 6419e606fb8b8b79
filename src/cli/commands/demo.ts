import { LANGUAGES, type Language } from '@shared/locales'
import { type Command, Option } from 'commander'
import { wholeNumber } from '../arguments'
import { terminal } from '../language'
import { withNewShop } from '../session'

interface DemoOptions {
  orders?: number
  seed?: number
  language?: Language
}

export function addDemo(program: Command): void {
  const { t } = terminal
  program
    .command('demo')
    .description(t('setup.demo.about'))
    .option('--orders <count>', t('setup.demo.orders'), wholeNumber)
    .option('--seed <number>', t('setup.demo.seed'), wholeNumber)
    .addOption(new Option('--language <code>', t('cli.init.language')).choices(LANGUAGES))
    .action((options: DemoOptions, command: Command) =>
      withNewShop(command, async ({ call, print, folder }) => {
        const demo = await call('demo.create', options)
        print(demo, () => t('setup.demo.done', { ...demo, count: demo.orders, folder }))
      }),
    )
}
