import { Button, Menu, MenuItem, PopoverNext } from '@blueprintjs/core'
import { CaretDown, Export } from '@blueprintjs/icons'
import type { TableView } from '@core/crm/design/describe'
import { RECORD_ID_COLUMN } from '@shared/crm/fields'
import { slug } from '@shared/text'
import type { ReactElement } from 'react'
import { useToday } from '../../../app/session'
import { useTranslator } from '../../../app/translator'
import { DROPDOWN } from '../../../ui/dropdown'
import { useExport } from '../../exporting/use-export'
import type { Listing } from './view-state'

/** Saves every record that passes the filter, with the columns that are shown. */
export function ExportRecordsButton({
  table,
  listing,
}: {
  table: TableView
  listing: Listing
}): ReactElement {
  const { t } = useTranslator()
  const today = useToday()
  const { save, dialog } = useExport('exports.list')
  const shown = listing.field_ids.length > 0 ? listing.field_ids : table.fields.map(({ id }) => id)
  const saveWith = (field_ids: string[]): void =>
    void save(`${slug(table.name)}-${today}`, ['xlsx', 'csv'], (file) => ({
      file,
      list: 'crm.page',
      input: { ...listing, field_ids },
    }))
  const menu = (
    <Menu>
      <MenuItem text={t('crm.exporting.toRead')} onClick={() => saveWith(shown)} />
      <MenuItem text={t('crm.exporting.toEdit')} onClick={() => saveWith([...shown, RECORD_ID_COLUMN])} />
    </Menu>
  )
  return (
    <>
      <PopoverNext {...DROPDOWN} content={menu}>
        <Button icon={<Export />} endIcon={<CaretDown />} text={t('exporting.button')} />
      </PopoverNext>
      {dialog}
    </>
  )
}
