import '../accounts/accounts.css'
import './shops.css'
import { Button } from '@blueprintjs/core'
import { Cross, FolderOpen, Plus } from '@blueprintjs/icons'
import { Can } from '@shared/permissions'
import { type ReactElement, useState } from 'react'
import { call, type ResultOf, useRead } from '../../app/api'
import { useMay } from '../../app/session'
import { useTranslator } from '../../app/translator'
import { Confirm } from '../../ui/Confirm'
import { Page } from '../../ui/Page'
import { showFailure } from '../../ui/toasts'
import { useAction } from '../../ui/use-action'
import { MergeDialog } from './MergeDialog'

type ListedShop = ResultOf<'shops.list'>[number]

async function addFolder(): Promise<void> {
  const file = await call('files.chooseFolder', {})
  if (file) await call('shops.add', { file })
}

export default function ShopsPage(): ReactElement {
  const { t } = useTranslator()
  const shops = useRead('shops.list', {}).data
  const isAdmin = useMay('admin')
  const mayMerge = useMay(Can.MergeShops)
  const switching = useAction('shops.switch')
  const [isCreating, setIsCreating] = useState(false)
  const [merging, setMerging] = useState<ListedShop>()
  const [forgetting, setForgetting] = useState<ListedShop>()
  const actions = isAdmin && (
    <>
      <Button icon={<FolderOpen />} text={t('shops.add')} onClick={() => addFolder().catch(showFailure)} />
      <Button intent="primary" icon={<Plus />} text={t('shops.create')} onClick={() => setIsCreating(true)} />
    </>
  )
  return (
    <Page title={t('shops.onThisComputer')} actions={actions} scrolls>
      <p className="muted account-text">{t('shops.hint')}</p>
      <table className="lines shop-list">
        <tbody>
          {shops?.map((shop) => (
            <tr key={shop.folder}>
              <td>
                <b>{shop.name ?? t('shops.empty')}</b>
                <div className="muted">{shop.folder}</div>
              </td>
              <td className="muted">{shop.currency}</td>
              <td>
                <div className="row">
                  {shop.is_current ? (
                    <span className="badge tone-good">{t('shops.current')}</span>
                  ) : (
                    <>
                      {isAdmin && !shop.is_first && (
                        <Button
                          variant="minimal"
                          icon={<Cross />}
                          text={t('shops.forget')}
                          onClick={() => setForgetting(shop)}
                        />
                      )}
                      {mayMerge && shop.name && (
                        <Button text={t('shops.merge.start')} onClick={() => setMerging(shop)} />
                      )}
                      <Button
                        text={t('shops.open')}
                        disabled={switching.isRunning}
                        onClick={() => switching.run({ folder: shop.folder })}
                      />
                    </>
                  )}
                </div>
              </td>
            </tr>
          ))}
        </tbody>
      </table>
      {isCreating && (
        <Confirm
          question={t('shops.createQuestion')}
          action={t('shops.create')}
          onConfirm={() => call('shops.create', {}).catch(showFailure)}
          onClose={() => setIsCreating(false)}
        />
      )}
      {forgetting && (
        <Confirm
          question={t('shops.forgetQuestion', { name: forgetting.name ?? '', folder: forgetting.folder })}
          action={t('shops.forget')}
          onConfirm={() => call('shops.forget', { folder: forgetting.folder }).catch(showFailure)}
          onClose={() => setForgetting(undefined)}
        />
      )}
      {merging && <MergeDialog shop={merging} onClose={() => setMerging(undefined)} />}
    </Page>
  )
}
