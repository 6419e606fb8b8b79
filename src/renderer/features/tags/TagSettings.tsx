import { Checkbox } from '@blueprintjs/core'
import type { TagView } from '@core/orders/tags'
import type { ShopSettings } from '@core/shop/settings'
import type { ReactElement } from 'react'
import { useForm } from 'react-hook-form'
import { call } from '../../app/api'
import { useTranslator } from '../../app/translator'
import { CheckField } from '../../ui/choice-fields'
import { EditableList } from '../../ui/EditableList'
import { FormDialog } from '../../ui/FormDialog'
import { TextField } from '../../ui/form'
import { ExportListButton } from '../exporting/ExportButton'
import { changeSettings } from '../selling/change-settings'
import { useTags } from './tags'

function TagDialog({ tag, onClose }: { tag: TagView | undefined; onClose(): void }): ReactElement {
  const { t } = useTranslator()
  const form = useForm({ defaultValues: { name: tag?.name ?? '', is_removed: false } })
  return (
    <FormDialog
      title={t(tag ? 'tags.edit' : 'tags.add')}
      form={form}
      onClose={onClose}
      onSave={(values) => call('tags.save', { id: tag?.id, ...values })}
    >
      <TextField control={form.control} name="name" label={t('tags.name')} autoFocus />
      {tag && <CheckField control={form.control} name="is_removed" label={t('tags.remove')} />}
    </FormDialog>
  )
}

export function TagSettings({ settings }: { settings: ShopSettings }): ReactElement {
  const { t } = useTranslator()
  return (
    <EditableList
      title={t('tags.title')}
      action={<ExportListButton isCompact list="tags.list" input={{}} title={t('tags.title')} />}
      addText={t('tags.add')}
      items={useTags().filter((tag) => !tag.is_system && !tag.is_removed)}
      keyOf={(tag) => tag.id}
      cells={(tag) => <td>{tag.name}</td>}
      dialog={(tag, onClose) => <TagDialog tag={tag} onClose={onClose} />}
    >
      <Checkbox
        label={t('tags.turnOffSystem')}
        checked={settings.turn_off_system_tags}
        onChange={(event) => changeSettings({ turn_off_system_tags: event.target.checked })}
      />
    </EditableList>
  )
}
