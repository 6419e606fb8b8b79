import { resolve } from 'node:path'
import type { Shop } from '@core/shop/tables'
import { gateTo, signInAt } from '@main/accounts/gate'
import type { Connection } from '@main/host/local-socket'
import { openShop } from '@main/host/open-shop'
import type { ShopApi } from '@main/host/registry'
import { defaultShopFolder } from '@main/paths'
import { present } from '@shared/collections'
import { toFailure } from '@shared/failure'
import type { CallOptions, Endpoint, TypedCall } from '@shared/rpc'
import { createTranslator, type Translator } from '@shared/translator'
import type { Command } from 'commander'
import { Exit, explain } from './exit'
import { chosenLanguage, terminal } from './language'
import { showProgress } from './output'
import { PASSWORDS } from './passwords'

export { Exit, explain }

interface GlobalOptions {
  data?: string
  json?: boolean
  user?: string
}

export interface CliSession {
  folder: string
  /** Calls as the chosen user, showing progress and stopping on Ctrl+C. */
  call: TypedCall<ShopApi>
  translator: Translator
  /** Prints the command's one result: the value with `--json`, and otherwise the text. */
  print(value: unknown, text: () => string): void
  json: boolean
}

export function shopFolder(command: Command): string {
  return resolve(command.optsWithGlobals<GlobalOptions>().data ?? defaultShopFolder())
}

/** The shop as `--user` may use it. Once it has passwords, that user's must be in `SAMPAN_PASSWORD`. */
export async function signInTo(connection: Connection, command: Command): Promise<Endpoint> {
  const gate = gateTo(connection)
  await signInAt(gate, { user: command.optsWithGlobals<GlobalOptions>().user, password: PASSWORDS.own })
  return gate
}

async function run(
  command: Command,
  create: boolean,
  work: (session: CliSession, shop: Shop | undefined) => Promise<void>,
): Promise<void> {
  const { json = false } = command.optsWithGlobals<GlobalOptions>()
  const folder = shopFolder(command)
  const interruption = new AbortController()
  process.on('SIGINT', () => interruption.abort()).on('SIGTERM', () => interruption.abort())
  let translator = terminal
  let connection: Connection | undefined
  try {
    connection = await openShop(folder, { create, role: 'command' })
    const endpoint = await signInTo(connection, command)
    const defaults: CallOptions = {
      signal: interruption.signal,
      onProgress: (step) => showProgress(step, translator),
    }
    const call = ((name, input, options) =>
      endpoint.call(name, input, { ...defaults, ...options })) as TypedCall<ShopApi>
    const shop = create ? undefined : (await call('shop.current', {})).shop
    if (shop) translator = createTranslator(chosenLanguage ?? shop.language, shop)
    const print: CliSession['print'] = (value, text) =>
      console.log(json ? JSON.stringify(value ?? null) : text())
    await work({ folder, call, translator, print, json }, shop)
  } catch (error) {
    console.error(explain(toFailure(error), translator))
    process.exitCode = Exit.Refused
  } finally {
    await connection?.close()
  }
}

/** Runs a command's work on the shop in `--data`. A refusal goes to standard error, with exit code 1. */
export function withShop(
  command: Command,
  work: (session: CliSession & { shop: Shop }) => Promise<void>,
): Promise<void> {
  return run(command, false, (session, shop) => work({ ...session, shop: present(shop) }))
}

/** The same, for a command that creates the shop. */
export function withNewShop(command: Command, work: (session: CliSession) => Promise<void>): Promise<void> {
  return run(command, true, work)
}
