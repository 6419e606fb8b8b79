import { resolve } from 'node:path'
import { gateTo } from '@main/accounts/gate'
import { openShop } from '@main/host/open-shop'
import { knownShops, lastShopFolder } from '@main/shops/known-shops'
import { type MergeReport, mergeShop } from '@main/shops/merge'
import { refusal } from '@shared/failure'
import type { Translator } from '@shared/translator'
import type { Command } from 'commander'
import { terminal } from '../language'
import { showProgress, table } from '../output'
import { PASSWORDS } from '../passwords'
import { withShop } from '../session'

function reportText(report: MergeReport, isPreview: boolean, { t, quantity }: Translator): string {
  const counts = (['products', 'variations', 'customers'] as const).map((kind) => [
    t(`shops.merge.${kind}`),
    quantity(report[kind].created),
    quantity(report[kind].matched),
  ])
  const findings = report.findings.map((one) => [
    one.sku ?? '',
    one.name,
    t(`shops.merge.findings.${one.kind}`, one),
  ])
  const head = ['', t(isPreview ? 'shops.merge.toAdd' : 'shops.merge.added'), t('shops.merge.matched')]
  return [table([head, ...counts], 1), table(findings)].filter(Boolean).join('\n\n')
}

export function addShops(program: Command): void {
  const { t } = terminal
  program
    .command('shops')
    .description(t('shops.cli.list'))
    .action((_options: object, command: Command) => {
      const last = lastShopFolder()
      const shops = knownShops().map((shop) => ({ ...shop, opens_in_app: shop.folder === last }))
      const rows = shops.map((shop) => [shop.opens_in_app ? '*' : '', shop.name ?? '-', shop.folder])
      console.log(command.optsWithGlobals().json ? JSON.stringify(shops) : table(rows))
    })
  program
    .command('merge')
    .description(t('shops.cli.merge'))
    .argument('<folder>', t('shops.cli.folder'))
    .option('--from-user <name>', t('shops.cli.fromUser'))
    .option('--dry-run', t('shops.cli.dryRun'))
    .action((folder: string, options: { fromUser?: string; dryRun?: true }, command: Command) =>
      withShop(command, async ({ call, print, translator, folder: ownFolder }) => {
        if (resolve(folder) === ownFolder) throw refusal('shops.merge.sameShop')
        const isPreview = options.dryRun ?? false
        const other = await openShop(resolve(folder), { create: false, role: 'command' })
        try {
          const report = await mergeShop({
            gate: gateTo(other),
            login: { user: options.fromUser, password: PASSWORDS.otherShop },
            into: call,
            isPreview,
            progress: (progress) => showProgress(progress, translator),
          })
          print(report, () => reportText(report, isPreview, translator))
        } finally {
          await other.close()
        }
      }),
    )
}
