import { Button, InputGroup, Menu, MenuItem, PopoverNext } from '@blueprintjs/core'
import { CaretDown, Comparison as ComparisonIcon } from '@blueprintjs/icons'
import type { DayRange } from '@shared/dates'
import { type Comparison, comparedRange, MAX_SHIFT_DAYS, NAMED_COMPARISONS } from '@shared/reports/compare'
import { type FormEvent, type ReactElement, useState } from 'react'
import { formatRange } from '../../../app/days'
import { useTranslator } from '../../../app/translator'
import { TypedRange } from '../../../ui/DateRangeButton'
import { DROPDOWN } from '../../../ui/dropdown'

interface CompareProps {
  value: Comparison | undefined
  /** The report's own days. */
  range: DayRange
  onChange(comparison: Comparison | undefined): void
}

function DaysEarlier({ value, onChange }: Omit<CompareProps, 'range'>): ReactElement {
  const { t } = useTranslator()
  const [text, setText] = useState(typeof value === 'object' && 'days' in value ? String(value.days) : '')
  const [isInvalid, setIsInvalid] = useState(false)

  function apply(event: FormEvent): void {
    event.preventDefault()
    const days = /^\d+$/.test(text.trim()) ? Number(text) : 0
    if (days >= 1 && days <= MAX_SHIFT_DAYS) onChange({ days })
    else setIsInvalid(true)
  }

  return (
    <form className="days-earlier" onSubmit={apply}>
      <div className="row">
        <label htmlFor="days-earlier" className="grow">
          {t('charts.compare.daysEarlier')}
        </label>
        <InputGroup
          id="days-earlier"
          inputMode="numeric"
          inputClassName="figure"
          intent={isInvalid ? 'danger' : 'none'}
          value={text}
          onValueChange={(typed) => setText(typed)}
        />
        <Button type="submit" text={t('charts.compare.shift')} />
      </div>
      {isInvalid && (
        <p className="text-bad" role="alert">
          {t('charts.compare.badDays', { most: MAX_SHIFT_DAYS })}
        </p>
      )}
    </form>
  )
}

export function CompareButton({ value, range, onChange }: CompareProps): ReactElement {
  const { t } = useTranslator()
  const [isOpen, setIsOpen] = useState(false)
  const compared = value && comparedRange(value, range)
  const suggested = compared ?? comparedRange('previous', range)

  function choose(comparison: Comparison | undefined): void {
    setIsOpen(false)
    onChange(comparison)
  }

  function daysOf(comparison: Comparison): string | undefined {
    const days = comparedRange(comparison, range)
    return days && formatRange(days)
  }

  const content = (
    <div className="date-choices">
      <div>
        <Menu>
          <MenuItem text={t('charts.compare.off')} active={!value} onClick={() => choose(undefined)} />
          {NAMED_COMPARISONS.map((name) => (
            <MenuItem
              key={name}
              text={t(`charts.compare.${name}`)}
              label={daysOf(name)}
              labelClassName="digits"
              active={name === value}
              onClick={() => choose(name)}
            />
          ))}
        </Menu>
        <DaysEarlier value={value} onChange={choose} />
      </div>
      <TypedRange value={suggested ?? 'allTime'} onChange={choose} />
    </div>
  )
  return (
    <PopoverNext
      {...DROPDOWN}
      disabled={!suggested}
      isOpen={isOpen}
      onInteraction={setIsOpen}
      content={content}
    >
      <Button
        icon={<ComparisonIcon />}
        endIcon={<CaretDown />}
        disabled={!suggested}
        title={suggested ? undefined : t('charts.compare.needsDays')}
        text={
          compared ? t('charts.compare.with', { days: formatRange(compared) }) : t('charts.compare.title')
        }
      />
    </PopoverNext>
  )
}
