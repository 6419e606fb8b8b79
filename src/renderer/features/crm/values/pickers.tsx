import { MenuItem } from '@blueprintjs/core'
import { MultiSelect } from '@blueprintjs/select'
import type { Choice, Linked } from '@shared/crm/fields'
import { rankMatches, searchText } from '@shared/search'
import { type ReactElement, useState } from 'react'
import { useRead } from '../../../app/api'
import { useTranslator } from '../../../app/translator'

interface Item extends Linked {
  detail?: string
}

interface PickerProps {
  label: string
  id?: string
  /** A new pick takes the place of the last. */
  isSingle?: boolean
  value: string[]
  onValueChange(ids: string[]): void
}

interface ItemsProps extends PickerProps {
  offered: Item[]
  chosen: Item[]
  search: string
  onSearch(search: string): void
  onOpen?(): void
}

function Picker({
  label,
  id,
  isSingle,
  value,
  onValueChange,
  offered,
  chosen,
  search,
  onSearch,
  onOpen,
}: ItemsProps): ReactElement {
  const { t } = useTranslator()
  const [isResting, setIsResting] = useState(false)
  const drop = (item: Item): void => onValueChange(value.filter((one) => one !== item.id))
  function pick(item: Item): void {
    if (value.includes(item.id)) drop(item)
    else onValueChange(isSingle ? [item.id] : [...value, item.id])
    onSearch('')
    setIsResting(Boolean(isSingle))
  }
  return (
    <MultiSelect<Item>
      fill
      items={offered}
      selectedItems={chosen}
      itemsEqual="id"
      query={search}
      placeholder={chosen.length > 0 ? '' : t('crm.record.pick')}
      noResults={<MenuItem disabled text={t('common.noResults')} roleStructure="listoption" />}
      popoverProps={{
        minimal: true,
        matchTargetWidth: true,
        popoverClassName: 'picker-choices',
        onOpening: onOpen,
        ...(isResting && { isOpen: false }),
      }}
      tagInputProps={{
        inputProps: {
          id,
          'aria-label': label,
          onClick: () => setIsResting(false),
          onBlur: () => setIsResting(false),
        },
        tagProps: { minimal: true },
      }}
      tagRenderer={(item) => item.name}
      itemRenderer={(item, { handleClick, modifiers, ref }) => (
        <MenuItem
          key={item.id}
          ref={ref}
          roleStructure="listoption"
          active={modifiers.active}
          selected={value.includes(item.id)}
          shouldDismissPopover={false}
          text={item.name}
          label={item.detail}
          onClick={handleClick}
        />
      )}
      onQueryChange={(text) => {
        if (text) setIsResting(false)
        onSearch(text.slice(0, 200))
      }}
      onItemSelect={pick}
      onRemove={drop}
    />
  )
}

export function ChoicePicker({
  choices,
  ...props
}: PickerProps & { choices: readonly Choice[] }): ReactElement {
  const [search, setSearch] = useState('')
  const items = choices.map(({ id, label, is_removed }) => ({ id, name: label, is_removed }))
  const offered = rankMatches(
    search,
    items.filter((item) => !item.is_removed),
    ({ name }) => searchText([name]),
  )
  const chosen = props.value.flatMap((id) => items.find((item) => item.id === id) ?? [])
  return <Picker {...props} offered={offered} chosen={chosen} search={search} onSearch={setSearch} />
}

/** Finds customers, orders or records of a table. */
export function LinkPicker({ target, ...props }: PickerProps & { target: string }): ReactElement {
  const [search, setSearch] = useState('')
  const [wasOpened, setWasOpened] = useState(false)
  const offered = useRead(
    'crm.linkChoices',
    { target, search: search.trim() },
    { keepPrevious: true, enabled: wasOpened || search !== '' },
  ).data
  const named = useRead('crm.linkChoices', { target, ids: props.value }, { keepPrevious: true }).data ?? []
  const known = [...named, ...(offered ?? [])]
  const chosen = props.value.flatMap((id) => known.find((item) => item.id === id) ?? [])
  return (
    <Picker
      {...props}
      offered={offered ?? []}
      chosen={chosen}
      search={search}
      onSearch={setSearch}
      onOpen={() => setWasOpened(true)}
    />
  )
}
