import { Button, Menu, MenuDivider, MenuItem, PopoverNext } from '@blueprintjs/core'
import { Bookmark, CaretDown, FloppyDisk, Plus, Trash } from '@blueprintjs/icons'
import type { SavedView } from '@core/crm/views'
import { isComplete } from '@shared/crm/conditions'
import { UNSHARED } from '@shared/crm/rights'
import { type ViewDefinition, WHOLE_TABLE } from '@shared/crm/views'
import { type ReactElement, useState } from 'react'
import { useForm } from 'react-hook-form'
import { call, useRead } from '../../../app/api'
import { useTranslator } from '../../../app/translator'
import { Confirm } from '../../../ui/Confirm'
import { DROPDOWN } from '../../../ui/dropdown'
import { FormDialog } from '../../../ui/FormDialog'
import { TextField } from '../../../ui/form'
import { showFailure } from '../../../ui/toasts'
import { SharingFields } from '../record/SharingFields'
import { type OpenView, openView } from './view-state'

interface SaveProps {
  tableId: string
  definition: ViewDefinition
  saved: SavedView | undefined
  onClose(): void
}

function SaveViewDialog({ tableId, definition, saved, onClose }: SaveProps): ReactElement {
  const { t } = useTranslator()
  const form = useForm({ defaultValues: { name: saved?.name ?? '', sharing: saved?.sharing ?? UNSHARED } })
  const filter = { ...definition.filter, conditions: definition.filter.conditions.filter(isComplete) }
  return (
    <FormDialog
      title={t('crm.views.save')}
      form={form}
      onSave={async (values) => {
        const { id } = await call('crm.saveView', {
          ...values,
          table_id: tableId,
          view_id: saved?.id,
          definition: { ...definition, filter },
        })
        openView(tableId, { view_id: id, definition })
      }}
      onClose={onClose}
    >
      <TextField control={form.control} name="name" label={t('crm.views.name')} autoFocus />
      <SharingFields
        value={form.watch('sharing')}
        onValueChange={(sharing) => form.setValue('sharing', sharing)}
      />
    </FormDialog>
  )
}

export function ViewsButton({ tableId, view }: { tableId: string; view: OpenView }): ReactElement {
  const { t } = useTranslator()
  const views = useRead('crm.views', { table_id: tableId }).data ?? []
  const [dialog, setDialog] = useState<'new' | 'update' | 'remove'>()
  const close = (): void => setDialog(undefined)
  const current = views.find(({ id }) => id === view.view_id)
  const menu = (
    <Menu className="crm-menu">
      <MenuItem
        text={t('crm.views.all')}
        active={!current}
        onClick={() => openView(tableId, { definition: WHOLE_TABLE })}
      />
      {views.map(({ id, name, definition }) => (
        <MenuItem
          key={id}
          text={name}
          active={id === current?.id}
          onClick={() => openView(tableId, { view_id: id, definition })}
        />
      ))}
      <MenuDivider />
      <MenuItem icon={<Plus />} text={t('crm.views.saveNew')} onClick={() => setDialog('new')} />
      {current?.may_customize && (
        <>
          <MenuItem
            icon={<FloppyDisk />}
            text={t('crm.views.update', { name: current.name })}
            onClick={() => setDialog('update')}
          />
          <MenuItem
            icon={<Trash />}
            text={t('crm.views.remove', { name: current.name })}
            onClick={() => setDialog('remove')}
          />
        </>
      )}
    </Menu>
  )
  return (
    <>
      <PopoverNext {...DROPDOWN} content={menu}>
        <Button
          className="crm-short"
          ellipsizeText
          icon={<Bookmark />}
          endIcon={<CaretDown />}
          text={current?.name ?? t('crm.views.title')}
        />
      </PopoverNext>
      {(dialog === 'new' || dialog === 'update') && (
        <SaveViewDialog
          tableId={tableId}
          definition={view.definition}
          saved={dialog === 'update' ? current : undefined}
          onClose={close}
        />
      )}
      {dialog === 'remove' && current && (
        <Confirm
          question={t('crm.views.removeQuestion', { name: current.name })}
          action={t('common.delete')}
          onConfirm={() => call('crm.removeView', { view_id: current.id }).catch(showFailure)}
          onClose={close}
        />
      )}
    </>
  )
}
