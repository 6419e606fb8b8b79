import './lots.css'
import type { LotToPick } from '@core/lots/picking'
import type { ReactElement } from 'react'
import { useTranslator } from '../../app/translator'
import { Badge } from '../../ui/labels'

export function LotsToPick({ lots }: { lots: readonly LotToPick[] }): ReactElement | null {
  const { t, quantity } = useTranslator()
  if (lots.length === 0) return null
  return (
    <span className="badges lots-to-pick">
      {lots.map((lot) => (
        <Badge key={lot.code ?? ''} tone={lot.is_expired ? 'bad' : 'accent'}>
          {`${lot.code ? `${t('lots.lot')} ${lot.code}` : t('documents.noLot')} × ${quantity(lot.quantity)}`}
          {lot.is_expired && ` · ${t('lots.tabs.expired')}`}
        </Badge>
      ))}
    </span>
  )
}
