import { SCOPES, type Scope } from '@shared/integrations'
import { type Command, Option } from 'commander'
import { wholeNumber } from '../arguments'
import { terminal } from '../language'
import { table } from '../output'
import { withShop } from '../session'

const DEFAULT_DAYS = 90

function isoTime(at: number | null): string | null {
  return at === null ? null : new Date(at).toISOString()
}

function create(name: string, options: { scope: Scope[]; days: number }, command: Command): Promise<void> {
  return withShop(command, async ({ call, print, shop }) => {
    const made = await call('apiTokens.create', { name, scopes: options.scope, days: options.days })
    print({ ...made, shop_id: shop.id, expires_at: isoTime(made.expires_at) }, () => made.token)
  })
}

function list(_options: object, command: Command): Promise<void> {
  return withShop(command, async ({ call, print, translator: { t, dateTime } }) => {
    const tokens = await call('apiTokens.list', {})
    const listed = tokens.map((token) => ({
      ...token,
      created_at: isoTime(token.created_at),
      expires_at: isoTime(token.expires_at),
      revoked_at: isoTime(token.revoked_at),
      last_used_at: isoTime(token.last_used_at),
    }))
    const rows = tokens.map((token) => [
      token.id,
      token.name,
      t(`integrations.tokens.states.${token.state}`),
      dateTime(token.expires_at),
      token.scopes.join(' '),
    ])
    print(listed, () => (rows.length > 0 ? table(rows) : t('integrations.tokens.empty')))
  })
}

function revoke(id: string, _options: object, command: Command): Promise<void> {
  return withShop(command, async ({ call, print, translator: { t } }) => {
    print(await call('apiTokens.revoke', { id }), () => t('integrations.tokens.states.revoked'))
  })
}

export function addToken(program: Command): void {
  const { t } = terminal
  const token = program.command('token').description(t('integrations.cli.about'))
  token
    .command('create <name>')
    .description(t('integrations.cli.create'))
    .addOption(
      new Option('--scope <scope...>', t('integrations.cli.scope')).choices(SCOPES).makeOptionMandatory(),
    )
    .option('--days <n>', t('integrations.cli.days'), wholeNumber, DEFAULT_DAYS)
    .action(create)
  token.command('list').description(t('integrations.cli.list')).action(list)
  token.command('revoke <id>').description(t('integrations.cli.revoke')).action(revoke)
}
