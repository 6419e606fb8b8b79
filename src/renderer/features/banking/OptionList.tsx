import type { Option } from '@core/banking/suggestions'
import type { ReactElement } from 'react'
import { formatDay } from '../../app/days'
import { useTranslator } from '../../app/translator'
import { Badge, StatusBadge } from '../../ui/labels'

interface OptionListProps {
  options: readonly Option[]
  /** The one that `shortcut` takes. */
  active: number
  shortcut: string
  onPick(option: Option): void
}

export function OptionList({ options, active, shortcut, onPick }: OptionListProps): ReactElement {
  const { t, amount } = useTranslator()
  return (
    <div className="bank-options">
      {options.map((option, index) => (
        <button
          key={JSON.stringify(option.action)}
          type="button"
          className="bank-option"
          aria-current={index === active}
          ref={index === active ? (button) => button?.scrollIntoView({ block: 'nearest' }) : undefined}
          onClick={() => onPick(option)}
        >
          <span className="row">
            <b className="grow">{option.label}</b>
            <span className="figure">{amount(option.amount)}</span>
          </span>
          {option.reason && <span className="muted">{t(`banking.reasons.${option.reason}`)}</span>}
          {option.caution && <span className="bank-caution">{t(`banking.cautions.${option.caution}`)}</span>}
          <span className="row">
            {option.status === undefined ? (
              <Badge tone="plain">{t(`banking.ways.${option.action.way}`)}</Badge>
            ) : (
              <StatusBadge status={option.status} />
            )}
            <span className="muted digits grow">{option.day && formatDay(option.day)}</span>
            {index === active ? (
              <kbd>{shortcut}</kbd>
            ) : (
              <span className="bank-accept">{t('banking.accept')}</span>
            )}
          </span>
        </button>
      ))}
    </div>
  )
}
