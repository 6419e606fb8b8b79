import './history.css'
import { Button } from '@blueprintjs/core'
import type { ReactElement } from 'react'
import { type InputOf, useRead } from '../../../app/api'
import { useTranslator } from '../../../app/translator'
import { StockFigure } from '../cells'

const FIGURES = ['opening', 'came', 'left', 'closing'] as const

interface BalancesProps {
  filter: InputOf<'inventory.historyBalances'>
  onShow(kind: 'shelf' | 'held'): void
}

/** The chosen days' opening and closing stock. What is reserved leads to the orders that hold it. */
export function Balances({ filter, onShow }: BalancesProps): ReactElement {
  const { t } = useTranslator()
  const { data } = useRead('inventory.historyBalances', filter, { keepPrevious: true })
  return (
    <div className="history-balances">
      {FIGURES.map((name) => (
        <span key={name}>
          <span className="muted">{t(`warehouses.history.${name}`)}</span>{' '}
          <b>{data && <StockFigure value={data[name]} />}</b>
        </span>
      ))}
      {data && data.reserved !== 0 && (
        <Button
          size="small"
          active={filter.kind === 'held'}
          text={t('warehouses.history.reserved', { quantity: data.reserved })}
          onClick={() => onShow(filter.kind === 'held' ? 'shelf' : 'held')}
        />
      )}
    </div>
  )
}
