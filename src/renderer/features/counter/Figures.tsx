import type { ReactElement } from 'react'
import { useTranslator } from '../../app/translator'
import type { Tone } from '../../ui/labels'
import './counter.css'

export interface Figure {
  label: string
  amount: number
  isSum?: boolean
}

export function Figures({ rows }: { rows: readonly Figure[] }): ReactElement {
  const { money } = useTranslator()
  return (
    <dl className="till-figures">
      {rows.map(({ label, amount, isSum }) => (
        <div key={label} className={isSum ? 'is-sum' : undefined}>
          <dt>{label}</dt>
          <dd className="figure">{money(amount)}</dd>
        </div>
      ))}
    </dl>
  )
}

/** Large enough for the buyer to read across the counter. */
export function BigFigure({ label, amount, tone }: Figure & { tone: Tone }): ReactElement {
  const text = useTranslator().money(amount)
  return (
    <div className={`till-big tone-${tone}`} role="status" aria-label={label}>
      <span>{label}</span>
      <b className="figure" style={{ fontSize: `min(48px, ${165 / text.length}cqw)` }}>
        {text}
      </b>
    </div>
  )
}
