import { Button, FormGroup, InputGroup, Menu, MenuItem, PopoverNext } from '@blueprintjs/core'
import { Calendar, CaretDown } from '@blueprintjs/icons'
import { type DateChoice, type DayRange, LIST_RANGE_NAMES, type QuickRange, rangeOf } from '@shared/dates'
import { type FormEvent, type ReactElement, useState } from 'react'
import { formatDay, parseDay } from '../app/days'
import { useToday } from '../app/session'
import { useTranslator } from '../app/translator'
import { DROPDOWN } from './dropdown'

export type { DateChoice }

export function useDayRange(choice: DateChoice): DayRange {
  return rangeOf(choice, useToday())
}

interface DateRangeProps {
  value: DateChoice
  onChange(choice: DateChoice): void
  /** The quick choices, where they are not those of a list. */
  ranges?: readonly QuickRange[]
}

interface TypedRangeProps {
  value: DateChoice
  onChange(range: Required<DayRange>): void
}

export function TypedRange({ value, onChange }: TypedRangeProps): ReactElement {
  const { t } = useTranslator()
  const range = useDayRange(value)
  const [texts, setTexts] = useState({ from: formatDay(range.from ?? ''), to: formatDay(range.to ?? '') })
  const [isInvalid, setIsInvalid] = useState(false)

  function apply(event: FormEvent): void {
    event.preventDefault()
    const [from, to] = [parseDay(texts.from), parseDay(texts.to)]
    if (from && to && from <= to) onChange({ from, to })
    else setIsInvalid(true)
  }

  return (
    <form className="typed-range" onSubmit={apply}>
      {(['from', 'to'] as const).map((end) => (
        <FormGroup key={end} label={t(`common.dates.${end}`)} labelFor={`range-${end}`}>
          <InputGroup
            id={`range-${end}`}
            value={texts[end]}
            placeholder={t('common.dates.example')}
            onValueChange={(text) => setTexts({ ...texts, [end]: text })}
          />
        </FormGroup>
      ))}
      {isInvalid && (
        <p className="text-bad" role="alert">
          {t('common.dates.invalid')}
        </p>
      )}
      <Button type="submit" text={t('common.dates.apply')} />
    </form>
  )
}

export function DateRangeButton({
  value,
  onChange,
  ranges = LIST_RANGE_NAMES,
}: DateRangeProps): ReactElement {
  const { t } = useTranslator()
  const [isOpen, setIsOpen] = useState(false)
  const label =
    typeof value === 'string'
      ? t(`common.dates.${value}`)
      : `${formatDay(value.from)} – ${formatDay(value.to)}`

  function choose(choice: DateChoice): void {
    setIsOpen(false)
    onChange(choice)
  }

  const content = (
    <div className="date-choices">
      <Menu className={ranges.length > LIST_RANGE_NAMES.length ? 'is-long' : undefined}>
        {(['allTime', ...ranges] as const).map((name) => (
          <MenuItem
            key={name}
            text={t(`common.dates.${name}`)}
            active={name === value}
            onClick={() => choose(name)}
          />
        ))}
      </Menu>
      <TypedRange value={value} onChange={choose} />
    </div>
  )
  return (
    <PopoverNext {...DROPDOWN} isOpen={isOpen} onInteraction={setIsOpen} content={content}>
      <Button icon={<Calendar />} endIcon={<CaretDown />} text={label} />
    </PopoverNext>
  )
}
