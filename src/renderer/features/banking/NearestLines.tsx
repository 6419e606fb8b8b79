import { Button } from '@blueprintjs/core'
import type { LineAction } from '@core/banking/settle'
import { KEEPS_BANK } from '@shared/banking'
import type { ReactElement } from 'react'
import { useRead } from '../../app/api'
import { formatDay } from '../../app/days'
import { useMay } from '../../app/session'
import { useTranslator } from '../../app/translator'
import { showFailure } from '../../ui/toasts'
import { settleLine } from './settling'
import './banking.css'

interface NearestLinesProps {
  amount: number
  action: LineAction
  onDone(): void
}

function Lines({ amount: awaited, action, onDone }: NearestLinesProps): ReactElement | null {
  const { t, amount } = useTranslator()
  const { data: lines = [] } = useRead('bank.nearest', { amount: awaited })
  if (lines.length === 0) return null
  return (
    <div className="bank-nearest">
      <b>{t('banking.nearest')}</b>
      {lines.map((line) => (
        <div key={line.id} className="row">
          <span className="muted digits">{formatDay(line.day)}</span>
          <span className="grow" title={line.memo}>
            {line.memo}
          </span>
          <b className="figure">{amount(line.amount)}</b>
          <Button
            size="small"
            text={t('banking.useLine')}
            onClick={() => settleLine(t, line.id, action).then(onDone, showFailure)}
          />
        </div>
      ))}
    </div>
  )
}

/** The open bank lines that could be a statement's or a payout's money, so that it need not be typed. */
export function NearestLines(props: NearestLinesProps): ReactElement | null {
  return useMay(KEEPS_BANK) ? <Lines {...props} /> : null
}
