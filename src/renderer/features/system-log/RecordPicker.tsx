import { MenuItem, Tag } from '@blueprintjs/core'
import { Search } from '@blueprintjs/icons'
import { Suggest } from '@blueprintjs/select'
import type { LoggedRecord } from '@core/system-log/telling'
import { type ReactElement, useState } from 'react'
import { useRead } from '../../app/api'
import { useTranslator } from '../../app/translator'

interface RecordPickerProps {
  value: LoggedRecord | undefined
  onChange(record: LoggedRecord | undefined): void
}

export function RecordPicker({ value, onChange }: RecordPickerProps): ReactElement {
  const { t } = useTranslator()
  const [search, setSearch] = useState('')
  const { data = [], isPending } = useRead('systemLog.findRecords', { search })
  if (value) {
    return (
      <Tag className="log-record" minimal size="large" intent="primary" onRemove={() => onChange(undefined)}>
        {value.label}
      </Tag>
    )
  }
  return (
    <Suggest<LoggedRecord>
      className="log-record"
      items={data}
      query={search}
      onQueryChange={setSearch}
      openOnKeyDown
      resetOnSelect
      itemsEqual="id"
      inputValueRenderer={() => ''}
      inputProps={{
        leftIcon: <Search />,
        maxLength: 200,
        placeholder: t('systemLog.findRecord'),
        'aria-label': t('systemLog.findRecord'),
      }}
      popoverProps={{ minimal: true }}
      noResults={!isPending && search && <MenuItem disabled text={t('common.noResults')} />}
      itemRenderer={(record, { handleClick, modifiers }) => (
        <MenuItem key={record.id} active={modifiers.active} text={record.label} onClick={handleClick} />
      )}
      onItemSelect={onChange}
    />
  )
}
