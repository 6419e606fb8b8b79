import type { PaymentCode } from '@shared/payments/payment-code'
import type { ReactElement } from 'react'
import { useRead } from '../../app/api'
import { useTranslator } from '../../app/translator'
import './transfer-code.css'

export function TransferCode({ code }: { code: PaymentCode }): ReactElement {
  const { t, money } = useTranslator()
  // The last picture is not kept while the next is drawn: it would ask for another amount.
  const picture = useRead('printing.qrCode', { text: code.payload }).data
  const size = picture?.size ?? 1
  return (
    <div className="transfer-code">
      <svg role="img" aria-label={t('counter.code.picture')} viewBox={`0 0 ${size} ${size}`}>
        <path d={picture?.path} />
      </svg>
      <div>
        <b className="digits">{money(code.amount)}</b>
        <div>
          {code.provider} <span className="digits">{code.number}</span>
        </div>
        <div>{code.holder}</div>
        {code.note && (
          <div>
            <span className="muted">{t('counter.code.note')}</span> {code.note}
          </div>
        )}
      </div>
    </div>
  )
}
