import { Button } from '@blueprintjs/core'
import { GlobeNetwork, Plus } from '@blueprintjs/icons'
import { type ReactElement, useState } from 'react'
import { useForm } from 'react-hook-form'
import { call, type ResultOf, useRead } from '../../app/api'
import { useSession } from '../../app/session'
import { useTranslator } from '../../app/translator'
import { Confirm } from '../../ui/Confirm'
import { EmptyState } from '../../ui/EmptyState'
import { FormDialog } from '../../ui/FormDialog'
import { TextField } from '../../ui/form'
import { UserName } from '../../ui/labels'
import { useAction } from '../../ui/use-action'
import { ExportListButton } from '../exporting/ExportButton'
import { TabPage } from './TabPage'

type Host = ResultOf<'allowedHosts.list'>[number]

function HostDialog({ onClose }: { onClose(): void }): ReactElement {
  const { t } = useTranslator()
  const form = useForm({ defaultValues: { address: '' } })
  return (
    <FormDialog
      title={t('integrations.hosts.add')}
      saveText={t('integrations.hosts.allow')}
      form={form}
      onSave={(values) => call('allowedHosts.add', values)}
      onClose={onClose}
    >
      <TextField
        autoFocus
        control={form.control}
        name="address"
        label={t('integrations.hosts.address')}
        hint={t('integrations.hosts.addressHint')}
      />
    </FormDialog>
  )
}

function CachedLists(): ReactElement | null {
  const { t } = useTranslator()
  const count = useRead('geoCache.size', {}).data?.lists
  const clear = useAction('geoCache.clear')
  if (!count) return null
  return (
    <div className="row muted cached-lists">
      {t('integrations.hosts.cachedLists', { count })}
      <Button size="small" text={t('integrations.hosts.clearCache')} onClick={() => clear.run({})} />
    </div>
  )
}

export function HostsTab(): ReactElement {
  const { t, dateTime } = useTranslator()
  const { user } = useSession()
  const { data: hosts } = useRead('allowedHosts.list', {})
  const remove = useAction('allowedHosts.remove')
  const [isAdding, setIsAdding] = useState(false)
  const [removing, setRemoving] = useState<Host>()
  const actions = (
    <>
      <ExportListButton list="allowedHosts.list" input={{}} title={t('integrations.hosts.title')} />
      {user.is_admin && (
        <Button
          intent="primary"
          icon={<Plus />}
          text={t('integrations.hosts.add')}
          onClick={() => setIsAdding(true)}
        />
      )}
    </>
  )
  return (
    <TabPage tab="hosts" actions={actions}>
      {hosts?.length === 0 && (
        <EmptyState
          icon={<GlobeNetwork />}
          title={t('integrations.hosts.empty')}
          hint={t('integrations.hosts.emptyHint')}
        />
      )}
      {Boolean(hosts?.length) && (
        <div className="page-body">
          <table className="lines integration-list">
            <thead>
              <tr>
                <th>{t('integrations.hosts.address')}</th>
                <th>{t('integrations.hosts.addedBy')}</th>
                <th colSpan={2}>{t('integrations.hosts.addedAt')}</th>
              </tr>
            </thead>
            <tbody>
              {hosts?.map((host) => (
                <tr key={host.id}>
                  <td>
                    <b>{host.origin}</b> <span className="muted">{host.webhooks.join(' · ')}</span>
                  </td>
                  <td>
                    <UserName name={host.user_name} />
                  </td>
                  <td>{dateTime(host.created_at)}</td>
                  <td className="figure">
                    {user.is_admin && (
                      <Button text={t('integrations.hosts.remove')} onClick={() => setRemoving(host)} />
                    )}
                  </td>
                </tr>
              ))}
            </tbody>
          </table>
          <p className="muted">{t('integrations.hosts.hint')}</p>
        </div>
      )}
      <CachedLists />
      {isAdding && <HostDialog onClose={() => setIsAdding(false)} />}
      {removing && (
        <Confirm
          question={t('integrations.hosts.removeQuestion', { origin: removing.origin })}
          action={t('integrations.hosts.remove')}
          onConfirm={() => remove.run({ id: removing.id })}
          onClose={() => setRemoving(undefined)}
        />
      )}
    </TabPage>
  )
}
