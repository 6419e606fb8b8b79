import { gateTo, recoverAt } from '@main/accounts/gate'
import type { Connection } from '@main/host/local-socket'
import { openShop } from '@main/host/open-shop'
import { refusal, toFailure } from '@shared/failure'
import { codeKey } from '@shared/text'
import type { Command } from 'commander'
import { terminal } from '../language'
import { PASSWORDS } from '../passwords'
import { Exit, explain, shopFolder, withShop } from '../session'

const { t } = terminal

function setPassword(name: string | undefined, password: string, command: Command): Promise<void> {
  return withShop(command, async ({ call, print, translator }) => {
    const user = name
      ? (await call('staff.members', {})).find((member) => codeKey(member.name) === codeKey(name))
      : (await call('shop.current', {})).user
    if (!user) throw refusal('errors.userNotFound')
    const { recovery_code } = await call('accounts.setPassword', {
      user_id: user.id,
      password,
      current_password: PASSWORDS.own,
    })
    print({ user: user.name, recovery_code }, () =>
      translator.t(recovery_code ? 'accounts.cli.turnedOn' : 'accounts.cli.set', {
        name: user.name,
        code: recovery_code,
      }),
    )
  })
}

async function recover(code: string, password: string, command: Command): Promise<void> {
  let connection: Connection | undefined
  try {
    connection = await openShop(shopFolder(command), { create: false, role: 'command' })
    const recovery_code = await recoverAt(gateTo(connection), code, password)
    console.log(
      command.optsWithGlobals().json
        ? JSON.stringify({ recovery_code })
        : t('accounts.cli.recovered', { code: recovery_code }),
    )
  } catch (error) {
    console.error(explain(toFailure(error), terminal))
    process.exitCode = Exit.Refused
  } finally {
    await connection?.close()
  }
}

export function addPassword(program: Command): void {
  const required = (value: string | undefined, variable: string, command: Command): string =>
    value || command.error(t('accounts.cli.variableMissing', { variable }))
  program
    .command('password')
    .description(t('accounts.cli.password'))
    .argument('[name]', t('accounts.cli.whose'))
    .action((name: string | undefined, _options: object, command: Command) =>
      setPassword(name, required(PASSWORDS.next, 'SAMPAN_NEW_PASSWORD', command), command),
    )
  program
    .command('recover')
    .description(t('accounts.cli.recover'))
    .action((_options: object, command: Command) =>
      recover(
        required(PASSWORDS.recovery, 'SAMPAN_RECOVERY_CODE', command),
        required(PASSWORDS.next, 'SAMPAN_NEW_PASSWORD', command),
        command,
      ),
    )
}
