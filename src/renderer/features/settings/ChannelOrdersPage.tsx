import { Checkbox, HTMLSelect } from '@blueprintjs/core'
import type { ShopSettings } from '@core/shop/settings'
import { fieldRefusal } from '@shared/failure'
import { WAYBILL_HOLDS } from '@shared/waybills/hold'
import type { ReactElement } from 'react'
import { useForm } from 'react-hook-form'
import { call, useRead } from '../../app/api'
import { useTranslator } from '../../app/translator'
import { CheckListField, type Choice, SelectField } from '../../ui/choice-fields'
import { EditableList } from '../../ui/EditableList'
import { FormDialog } from '../../ui/FormDialog'
import { Page, Section } from '../../ui/Page'
import { ExportListButton } from '../exporting/ExportButton'
import { changeSettings } from '../selling/change-settings'
import { useSourceTree } from '../sources/source-tree'

type PageTags = ShopSettings['page_tags'][number]

const keyOf = ({ source, page_id }: Omit<PageTags, 'tag_ids'>): string => `${source} ${page_id}`

function useTagChoices(): Choice<string>[] {
  const { data: tags = [] } = useRead('tags.list', {})
  return tags.flatMap((tag) => (tag.is_system || tag.is_removed ? [] : { value: tag.id, label: tag.name }))
}

function PageTagsDialog(props: { all: PageTags[]; edited?: PageTags; onClose(): void }): ReactElement {
  const { all, edited, onClose } = props
  const { t } = useTranslator()
  const { nodes, labelOf } = useSourceTree()
  const tags = useTagChoices()
  const others = all.filter((one) => !edited || keyOf(one) !== keyOf(edited))
  const pages = nodes.filter((node) => !node.is_removed && !others.some((one) => keyOf(one) === keyOf(node)))
  const form = useForm({
    defaultValues: { page: edited ? keyOf(edited) : '', tag_ids: edited?.tag_ids ?? [] },
  })

  async function save({ page, tag_ids }: { page: string; tag_ids: string[] }): Promise<unknown> {
    const node = pages.find((one) => keyOf(one) === page)
    if (!node) throw fieldRefusal('page', 'errors.required')
    if (tag_ids.length === 0) throw fieldRefusal('tag_ids', 'settings.channelOrders.noTag')
    const page_tags = [...others, { source: node.source, page_id: node.page_id, tag_ids }]
    return call('shop.updateSettings', { page_tags })
  }

  return (
    <FormDialog title={t('settings.channelOrders.tags')} form={form} onSave={save} onClose={onClose}>
      <SelectField
        control={form.control}
        name="page"
        label={t('settings.channelOrders.page')}
        choices={[
          { value: '', label: '' },
          ...pages.map((node) => ({
            value: keyOf(node),
            label: labelOf({ source: node.source, account: node.page_id }),
          })),
        ]}
      />
      <CheckListField control={form.control} name="tag_ids" label={t('tags.title')} choices={tags} />
      {(pages.length === 0 || tags.length === 0) && (
        <p className="muted">{t('settings.channelOrders.first')}</p>
      )}
    </FormDialog>
  )
}

function PageTagsList({ all }: { all: PageTags[] }): ReactElement {
  const { t } = useTranslator()
  const { labelOf } = useSourceTree()
  const tags = useTagChoices()
  return (
    <EditableList<PageTags>
      title={t('settings.channelOrders.tags')}
      action={
        <ExportListButton
          isCompact
          list="shop.pageTags"
          input={{}}
          title={t('settings.channelOrders.tags')}
        />
      }
      hint={t('settings.channelOrders.tagsHint')}
      addText={t('settings.marketplaces.add')}
      items={all}
      keyOf={keyOf}
      cells={({ source, page_id, tag_ids }) => (
        <>
          <td>{labelOf({ source, account: page_id })}</td>
          <td className="muted">
            {tags.flatMap(({ value, label }) => (tag_ids.includes(value) ? label : [])).join(', ')}
          </td>
        </>
      )}
      dialog={(edited, onClose) => <PageTagsDialog all={all} edited={edited} onClose={onClose} />}
      onRemove={(gone) => changeSettings({ page_tags: all.filter((one) => one !== gone) })}
    />
  )
}

export default function ChannelOrdersPage(): ReactElement {
  const { t } = useTranslator()
  const { data: settings } = useRead('shop.settings', {})
  return (
    <Page title={t('settings.channelOrders.title')} scrolls>
      {settings && (
        <div className="card-columns">
          <PageTagsList all={settings.page_tags} />
          <div>
            <div className="card">
              <Section title={t('waybills.hold.label')}>
                <p className="muted">{t('settings.channelOrders.holdHint')}</p>
                <HTMLSelect
                  aria-label={t('waybills.hold.label')}
                  value={settings.hold_without_waybill}
                  options={WAYBILL_HOLDS.map((value) => ({ value, label: t(`waybills.hold.${value}`) }))}
                  onChange={({ target }) =>
                    changeSettings({ hold_without_waybill: WAYBILL_HOLDS[target.selectedIndex] })
                  }
                />
              </Section>
            </div>
            <div className="card">
              <Section title={t('settings.channelOrders.list')}>
                <p className="muted">{t('settings.channelOrders.listHint')}</p>
                <Checkbox
                  label={t('settings.channelOrders.sourceFilter')}
                  checked={settings.is_order_source_filter}
                  onChange={({ target }) => changeSettings({ is_order_source_filter: target.checked })}
                />
              </Section>
            </div>
          </div>
        </div>
      )}
    </Page>
  )
}
