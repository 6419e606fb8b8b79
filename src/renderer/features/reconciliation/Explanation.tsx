import type { StatementView } from '@core/reconciliation/statements'
import { DIFFERENCE_PARTS, EXPECTED_PARTS, type Part } from '@shared/reconciliation/explanation'
import type { ReactElement } from 'react'
import { Link, useNavigate } from 'react-router'
import { formatDay } from '../../app/days'
import { useTranslator } from '../../app/translator'
import { disputesLink, RATES_LINK } from './links'

interface FigureProps {
  label: string
  count?: number
  /** A text stands in for an amount that is not known yet. */
  amount: number | string
  look?: 'is-total' | 'is-aside'
  isChosen?: boolean
  onOpen?(): void
}

function Figure({ label, count, amount: value, look, isChosen, onOpen }: FigureProps): ReactElement {
  const { amount, quantity } = useTranslator()
  const className = `explained ${look ?? ''}`
  const cells = (
    <>
      <span className="grow">{label}</span>
      <span className="muted figure">{count !== undefined && quantity(count)}</span>
      <span className="figure">{typeof value === 'string' ? value : amount(value)}</span>
    </>
  )
  if (!onOpen) return <div className={className}>{cells}</div>
  return (
    <button type="button" className={className} aria-pressed={isChosen} onClick={onOpen}>
      {cells}
    </button>
  )
}

interface ExplanationProps {
  statement: StatementView
  /** The figure whose lines are shown; with none, the statement's total. */
  part: Part | undefined
  onChoose(part: Part | undefined): void
}

/** From what was expected to what was received, read from the top down. */
export function Explanation({ statement, part: chosen, onChoose }: ExplanationProps): ReactElement {
  const { t } = useTranslator()
  const navigate = useNavigate()
  const { id, parts, expected, net, received, is_closed, credits, line_count, unpriced } = statement
  const figures = (names: readonly Part[], look?: FigureProps['look']): ReactElement[] =>
    names
      .filter((part) => parts[part].count > 0)
      .map((part) => (
        <Figure
          key={part}
          {...parts[part]}
          label={t(`reconciliation.parts.${part}`)}
          look={look}
          isChosen={part === chosen}
          onOpen={() => onChoose(part)}
        />
      ))
  return (
    <section className="explanation" aria-label={t('reconciliation.explanation.title')}>
      <h2>{t('reconciliation.explanation.title')}</h2>
      {figures(EXPECTED_PARTS)}
      <Figure look="is-total" label={t('reconciliation.explanation.expected')} amount={expected} />
      {figures(DIFFERENCE_PARTS)}
      <Figure
        look="is-total"
        label={t('reconciliation.statements.net')}
        count={line_count}
        amount={net}
        isChosen={chosen === undefined}
        onOpen={() => onChoose(undefined)}
      />
      {is_closed === 1 && received !== net && (
        <Figure
          label={t('reconciliation.explanation.rest')}
          amount={received - net}
          onOpen={() => navigate(disputesLink(id))}
        />
      )}
      <Figure
        look="is-total"
        label={t('reconciliation.statements.received')}
        amount={is_closed ? received : t('reconciliation.explanation.awaited')}
      />
      {credits.map((credit) => (
        <Figure
          key={credit.id}
          look="is-aside"
          label={t('reconciliation.explanation.creditedOn', { day: formatDay(credit.day) })}
          amount={credit.amount}
        />
      ))}
      {is_closed === 1 && (
        <Figure look="is-total" label={t('reconciliation.explanation.gap')} amount={received - expected} />
      )}
      {figures(['repeat'], 'is-aside')}
      {unpriced > 0 && (
        <p className="notice tone-warn">
          {t('reconciliation.explanation.unpriced', { count: unpriced })}{' '}
          <Link to={RATES_LINK}>{t('reconciliation.tabs.rates')}</Link>
        </p>
      )}
    </section>
  )
}
