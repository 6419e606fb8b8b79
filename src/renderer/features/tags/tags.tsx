import { MenuItem } from '@blueprintjs/core'
import { MultiSelect } from '@blueprintjs/select'
import type { TagView } from '@core/orders/tags'
import { SystemTag } from '@shared/order-tags'
import { rankMatches, searchText } from '@shared/search'
import { type ReactElement, useState } from 'react'
import { useRead } from '../../app/api'
import { useTranslator } from '../../app/translator'
import { Badge, type Tone } from '../../ui/labels'

const TONES: Record<string, Tone> = {
  [SystemTag.Urgent]: 'warn',
  [SystemTag.Duplicate]: 'warn',
  [SystemTag.BlockedCustomer]: 'bad',
}

export function useTags(): TagView[] {
  return useRead('tags.list', {}).data ?? []
}

export function TagBadges({ tagIds }: { tagIds: readonly string[] }): ReactElement {
  const tags = useTags().filter((tag) => tagIds.includes(tag.id))
  return (
    <span className="badges">
      {tags.map((tag) => (
        <Badge key={tag.id} tone={TONES[tag.id] ?? 'plain'}>
          {tag.name}
        </Badge>
      ))}
    </span>
  )
}

interface TagSelectProps {
  value: readonly string[]
  onValueChange(tagIds: string[]): void
  /** For a filter, which may also look for the tags that staff cannot put on. */
  offersAll?: boolean
  id?: string
  placeholder?: string
}

export function TagSelect({
  value,
  onValueChange,
  offersAll,
  id,
  placeholder,
}: TagSelectProps): ReactElement {
  const { t } = useTranslator()
  const tags = useTags()
  const [hasLeft, setHasLeft] = useState(false)
  const toggle = (tag: TagView): void =>
    onValueChange(value.includes(tag.id) ? value.filter((other) => other !== tag.id) : [...value, tag.id])
  return (
    <MultiSelect<TagView>
      fill
      resetOnSelect
      placeholder={placeholder ?? t('tags.add')}
      items={tags.filter((tag) => offersAll || tag.is_choosable)}
      selectedItems={tags.filter(
        (tag) => value.includes(tag.id) && (offersAll || tag.is_choosable || tag.is_removed),
      )}
      itemsEqual="id"
      itemListPredicate={(query, items) => rankMatches(query, items, (tag) => searchText([tag.name]))}
      onItemSelect={toggle}
      onRemove={toggle}
      tagRenderer={(tag) => tag.name}
      tagInputProps={{
        tagProps: { minimal: true },
        inputProps: {
          id,
          'aria-label': t('tags.title'),
          onFocus: () => setHasLeft(false),
          onBlur: ({ relatedTarget }) => setHasLeft(relatedTarget?.closest('.tag-choices') === null),
        },
      }}
      popoverProps={{
        minimal: true,
        matchTargetWidth: true,
        popoverClassName: 'tag-choices',
        shouldReturnFocusOnClose: false,
        ...(hasLeft && { isOpen: false }),
      }}
      noResults={<MenuItem disabled roleStructure="listoption" text={t('common.noResults')} />}
      itemRenderer={(tag, { handleClick, modifiers, ref }) => (
        <MenuItem
          key={tag.id}
          ref={ref}
          roleStructure="listoption"
          text={tag.name}
          active={modifiers.active}
          selected={value.includes(tag.id)}
          shouldDismissPopover={false}
          onClick={handleClick}
        />
      )}
    />
  )
}
