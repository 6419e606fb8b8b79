import { LANGUAGES, type Language } from '@shared/locales'
import { type Command, Option } from 'commander'
import { terminal } from '../language'
import { withNewShop } from '../session'

interface InitOptions {
  name?: string
  country?: string
  currency?: string
  timezone?: string
  language?: Language
  twoDecimals?: boolean
}

export function addInit(program: Command): void {
  const { t } = terminal
  program
    .command('init')
    .description(t('cli.init.about'))
    .option('--name <name>', t('cli.init.name'))
    .option('--country <code>', t('cli.init.country'))
    .option('--currency <code>', t('cli.init.currency'))
    .option('--timezone <zone>', t('cli.init.timezone'))
    .option('--two-decimals', t('cli.init.twoDecimals'))
    .addOption(new Option('--language <code>', t('cli.init.language')).choices(LANGUAGES))
    .action(({ twoDecimals, ...options }: InitOptions, command: Command) =>
      withNewShop(command, async ({ call, print, folder }) => {
        const shop = await call('shop.create', { ...options, two_decimals: twoDecimals })
        print(shop, () => t('cli.init.done', { name: shop.name, folder }))
      }),
    )
}
