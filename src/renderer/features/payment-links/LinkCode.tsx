import type { ReactElement, ReactNode } from 'react'
import { type ResultOf, useRead } from '../../app/api'
import { useTranslator } from '../../app/translator'
import '../counter/transfer-code.css'
import './payment-links.css'

export type PaymentLinkView = ResultOf<'paymentLinks.ofOrder'>[number]

/** A link's QR code, with what stands beside it. */
export function LinkCode({ link, children }: { link: PaymentLinkView; children: ReactNode }): ReactElement {
  const { t } = useTranslator()
  const picture = useRead('printing.qrCode', { text: link.qr }).data
  const size = picture?.size ?? 1
  return (
    <div className="transfer-code link-code">
      <svg role="img" aria-label={t('counter.code.picture')} viewBox={`0 0 ${size} ${size}`}>
        <path d={picture?.path} />
      </svg>
      <div>{children}</div>
    </div>
  )
}
