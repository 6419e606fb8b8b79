import { resolve } from 'node:path'
import { restoreBackup } from '@main/backup/restore'
import { startLog } from '@main/faults/log'
import { saveSupportBundle } from '@main/faults/support-bundle'
import { openShop } from '@main/host/open-shop'
import type { ShopApi } from '@main/host/registry'
import { Refusal, toFailure } from '@shared/failure'
import type { TypedCall } from '@shared/rpc'
import { createTranslator, type Translator } from '@shared/translator'
import type { Command } from 'commander'
import { chosenLanguage, terminal } from '../language'
import { showProgress } from '../output'
import { Exit, explain, shopFolder, signInTo, withShop } from '../session'

/** A shop in one of these states cannot say who may restore it. */
const UNUSABLE = [
  'errors.noShop',
  'errors.damagedDatabase',
  'errors.foreignDatabase',
  'errors.newerDatabase',
  'faults.damaged',
]

/** Only an admin may replace a shop that opens. Returns the translator of that shop. */
async function requireAdminIfShopOpens(command: Command): Promise<Translator> {
  try {
    const connection = await openShop(shopFolder(command), { create: false, role: 'command' })
    try {
      const call = (await signInTo(connection, command)).call as TypedCall<ShopApi>
      await call('backups.status', {})
      const { shop } = await call('shop.current', {})
      return createTranslator(chosenLanguage ?? shop.language, shop)
    } finally {
      await connection.close()
    }
  } catch (error) {
    const failure = toFailure(error)
    if (UNUSABLE.includes(String(failure.message_code))) return terminal
    throw new Refusal(failure)
  }
}

/** For work that must also be possible when the shop does not open. */
async function withFolder(
  command: Command,
  work: (folder: string, signal: AbortSignal) => Promise<{ value: object; text: string }>,
): Promise<void> {
  const interruption = new AbortController()
  process.on('SIGINT', () => interruption.abort()).on('SIGTERM', () => interruption.abort())
  startLog(shopFolder(command), 'command')
  try {
    const { value, text } = await work(shopFolder(command), interruption.signal)
    console.log(command.optsWithGlobals().json ? JSON.stringify(value) : text)
  } catch (error) {
    console.error(explain(toFailure(error), terminal))
    process.exitCode = Exit.Refused
  }
}

function restore(file: string, _options: object, command: Command): Promise<void> {
  return withFolder(command, async (folder, signal) => {
    const translator = await requireAdminIfShopOpens(command)
    const { t, dateTime } = translator
    const restored = await restoreBackup(resolve(file), folder, {
      signal,
      progress: (step) => showProgress(step, translator),
    })
    const { shop_name: shop, made_at, orders, set_aside } = restored
    const summary = t('backups.restore.summary', { shop, time: dateTime(made_at), orders })
    const kept = set_aside ? [t('backups.restore.setAside', { folder: set_aside })] : []
    return {
      value: { ...restored, made_at: new Date(made_at).toISOString() },
      text: [t('backups.cli.restored', { summary }), ...kept].join('\n'),
    }
  })
}

function backUp(file: string, _options: object, command: Command): Promise<void> {
  return withShop(command, async ({ call, print, translator }) => {
    const { made_at, orders, bytes, sha256, verified, ...saved } = await call('backups.save', {
      file: resolve(file),
    })
    const value = {
      file: saved.file,
      made_at: new Date(made_at).toISOString(),
      orders,
      bytes,
      sha256,
      verified,
    }
    print(value, () => translator.t('backups.cli.saved', value))
  })
}

function exportAll(file: string, _options: object, command: Command): Promise<void> {
  return withShop(command, async ({ call, print, translator }) => {
    const saved = await call('exports.shop', { file: resolve(file) })
    print(saved, () => translator.t('exporting.saved', { name: saved.file }))
  })
}

function bundle(file: string, _options: object, command: Command): Promise<void> {
  return withFolder(command, async (folder, signal) => {
    const value = await saveSupportBundle(folder, resolve(file), signal)
    return { value, text: terminal.t('exporting.saved', { name: value.file }) }
  })
}

export function addBackups(program: Command): void {
  const { t } = terminal
  program.command('backup <file>').description(t('backups.cli.backup')).action(backUp)
  program.command('restore <file>').description(t('backups.cli.restore')).action(restore)
  program.command('export-all <file>').description(t('backups.cli.exportAll')).action(exportAll)
  program.command('support-bundle <file>').description(t('backups.cli.supportBundle')).action(bundle)
}
