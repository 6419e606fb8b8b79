import { Button } from '@blueprintjs/core'
import type { StoredBackup } from '@main/backup/rotation'
import type { ReactElement } from 'react'
import { useTranslator } from '../../app/translator'

interface BackupTableProps {
  backups: readonly StoredBackup[]
  onRestore(file: string): void
}

export function BackupTable({ backups, onRestore }: BackupTableProps): ReactElement {
  const { t, dateTime, quantity } = useTranslator()
  return (
    <table className="lines backup-table">
      <thead>
        <tr>
          <th>{t('backups.list.time')}</th>
          <th>{t('backups.list.shop')}</th>
          <th>{t('backups.list.how')}</th>
          <th className="figure">{t('backups.list.orders')}</th>
          <th className="figure">{t('backups.list.size')}</th>
          <td />
        </tr>
      </thead>
      <tbody>
        {backups.map(({ file, made_at, shop_name, is_automatic, orders, bytes }) => (
          <tr key={file} title={file}>
            <td className="digits">{dateTime(made_at)}</td>
            <td>{shop_name}</td>
            <td className="muted">{t(is_automatic ? 'backups.list.automatic' : 'backups.list.manual')}</td>
            <td className="figure">{quantity(orders)}</td>
            <td className="figure">{t('backups.megabytes', { size: Math.ceil(bytes / 2 ** 20) })}</td>
            <td className="figure">
              <Button size="small" text={t('backups.restore.action')} onClick={() => onRestore(file)} />
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  )
}
