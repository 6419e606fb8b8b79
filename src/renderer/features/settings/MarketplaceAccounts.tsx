import { ExportListButton } from '../exporting/ExportButton'
import './settings.css'
import { hasChildren, isMarketplace, OrderSource, type SourceNode } from '@shared/order-sources'
import type { ReactElement } from 'react'
import { useForm } from 'react-hook-form'
import { call } from '../../app/api'
import { useTranslator } from '../../app/translator'
import { EditableList } from '../../ui/EditableList'
import { FormDialog } from '../../ui/FormDialog'
import { TextField } from '../../ui/form'
import { useSourceTree } from '../sources/source-tree'

const SHOP_PLATFORMS: readonly number[] = [OrderSource.Shopify, OrderSource.WooCommerce]

interface AccountDialogProps {
  source: number
  node: SourceNode | undefined
  onClose(): void
}

function save(source: number, node: SourceNode | undefined, change: Partial<SourceNode>): Promise<unknown> {
  const { id: _id, ...fields } = { name: '', ...node, ...change }
  return call('sources.save', { ...fields, source, is_new: !node })
}

function AccountDialog({ source, node, onClose }: AccountDialogProps): ReactElement {
  const { t, source: nameOf } = useTranslator()
  const form = useForm({ defaultValues: { name: node?.name ?? '', page_id: node?.page_id ?? '' } })
  return (
    <FormDialog
      title={nameOf(source)}
      form={form}
      onSave={(values) => save(source, node, values)}
      onClose={onClose}
    >
      <TextField control={form.control} name="name" label={t('sourceTree.name')} autoFocus />
      <TextField
        control={form.control}
        name="page_id"
        label={t('settings.marketplaces.account')}
        hint={t('settings.marketplaces.accountHint')}
        disabled={node !== undefined}
      />
    </FormDialog>
  )
}

export function MarketplaceAccounts(): ReactElement {
  const { t, source: nameOf } = useTranslator()
  const { roots, nodes } = useSourceTree()
  const sources = roots.filter(
    (source) => hasChildren(source) && (isMarketplace(source) || SHOP_PLATFORMS.includes(source)),
  )
  return (
    <div className="page-body">
      <p className="muted settings-lead">{t('settings.marketplaces.hint')}</p>
      <div className="card-columns">
        {sources.map((source) => {
          const accounts = nodes.filter((node) => node.source === source && !node.is_removed)
          return (
            <EditableList
              key={source}
              title={nameOf(source)}
              action={
                <ExportListButton isCompact list="sources.tree" input={{ source }} title={nameOf(source)} />
              }
              hint={accounts.length === 0 ? t('settings.marketplaces.none') : undefined}
              addText={t('settings.marketplaces.add')}
              items={accounts}
              keyOf={(node) => node.id}
              cells={({ name, page_id }) => (
                <>
                  <td>{name}</td>
                  <td className="muted">{page_id !== name && page_id}</td>
                </>
              )}
              dialog={(node, onClose) => <AccountDialog source={source} node={node} onClose={onClose} />}
            />
          )
        })}
      </div>
    </div>
  )
}
