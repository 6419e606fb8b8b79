import { NoInput } from '@core/engine/fields'
import { Finding } from '@core/shop-merge/findings'
import { Can } from '@shared/permissions'
import { z } from 'zod'
import { MEGABYTE } from '../../../backup/disk'
import { backupFolder } from '../../../backup/plan'
import { backupsIn } from '../../../backup/rotation'
import { nameColumn } from './cells'
import { gatheredList } from './list-export'

const backups = gatheredList({
  query: 'backups.list',
  kind: 'backups',
  title: 'backups.title',
  needs: 'admin',
  filter: NoInput,
  gather: ({ folder }) => backupsIn(backupFolder(folder)),
  columns: ({ translator: { t } }) => [
    { title: t('backups.list.time'), type: 'dateTime', of: (row) => row.made_at },
    { title: t('backups.list.shop'), type: 'text', of: (row) => row.shop_name },
    {
      title: t('backups.list.how'),
      type: 'text',
      of: (row) => t(row.is_automatic ? 'backups.list.automatic' : 'backups.list.manual'),
    },
    { title: t('backups.list.orders'), type: 'number', of: (row) => row.orders },
    { title: t('backups.list.megabytes'), type: 'number', of: (row) => Math.ceil(row.bytes / MEGABYTE) },
    { title: t('backups.list.file'), type: 'text', width: 70, of: (row) => row.file },
  ],
})

/** A merge's report is stored nowhere, so the screen hands it back. */
const mergeFindings = gatheredList({
  query: 'shops.mergeFindings',
  title: 'shops.merge.findingsTitle',
  needs: Can.MergeShops,
  filter: z.strictObject({ findings: z.array(Finding) }),
  gather: async (_context, { findings }) => findings,
  columns: ({ translator: { t } }) => [
    { title: t('shops.merge.sku'), type: 'code', of: (row) => row.sku },
    nameColumn(t),
    {
      title: t('shops.merge.finding'),
      type: 'text',
      width: 70,
      of: (row) => t(`shops.merge.findings.${row.kind}`, row),
    },
  ],
})

export const SHOP_CARE_LISTS = [backups, mergeFindings]
