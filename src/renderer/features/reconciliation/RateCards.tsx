import { Button } from '@blueprintjs/core'
import { Plus, Th } from '@blueprintjs/icons'
import type { RateCard } from '@core/reconciliation/rate-cards'
import { serviceName } from '@shared/carriers/service-name'
import { type ReactElement, useState } from 'react'
import { useRead } from '../../app/api'
import { useTranslator } from '../../app/translator'
import { Confirm } from '../../ui/Confirm'
import { EmptyState } from '../../ui/EmptyState'
import { useAction } from '../../ui/use-action'
import { CarrierName } from '../carriers/carrier'
import { ExportListButton } from '../exporting/ExportButton'
import { CellButton } from './parts'
import { RateCardDialog, toPercent } from './RateCardDialog'

function Card({ card, onEdit }: { card: RateCard; onEdit(): void }): ReactElement {
  const { t, amount } = useTranslator()
  const remove = useAction('rateCards.remove')
  const [isAsking, setIsAsking] = useState(false)
  const returnTerms = [
    card.return_rate > 0 && t('reconciliation.rates.ofCarriage', { rate: toPercent(card.return_rate) }),
    card.return_fee > 0 && amount(card.return_fee),
  ]
    .filter(Boolean)
    .join(' + ')
  return (
    <article className="card rate-card">
      <div className="row">
        <b>
          <CarrierName partner_id={card.partner_id} carrier_name="" />
        </b>
        <span className="muted grow">
          {card.service ? serviceName(card.service, t) : t('reconciliation.rates.everyService')}
        </span>
        <CellButton text={t('common.edit')} onClick={onEdit} />
        <CellButton text={t('common.remove')} onClick={() => setIsAsking(true)} />
      </div>
      <table className="lines">
        <tbody>
          {card.zones.map((zone) => (
            <tr key={zone.provinces[0]?.id ?? ''}>
              <td>
                {zone.name}
                <div className="muted">
                  {zone.provinces.map(({ name }) => name).join(', ') || t('reconciliation.rates.elsewhere')}
                </div>
              </td>
              <td className="figure">
                {zone.steps.map((step) => (
                  <div key={step.up_to_grams}>{t('reconciliation.rates.step', step)}</div>
                ))}
                {zone.extra_fee > 0 && (
                  <div className="muted">{t('reconciliation.rates.extra', { ...zone })}</div>
                )}
              </td>
            </tr>
          ))}
        </tbody>
      </table>
      {card.cod_rate + card.cod_minimum > 0 && (
        <div>{t('reconciliation.rates.codTerms', { ...card, rate: toPercent(card.cod_rate) })}</div>
      )}
      {returnTerms && <div>{t('reconciliation.rates.returnTerms', { terms: returnTerms })}</div>}
      {isAsking && (
        <Confirm
          question={t('reconciliation.rates.confirmRemove')}
          action={t('common.remove')}
          onConfirm={() => remove.run({ id: card.id })}
          onClose={() => setIsAsking(false)}
        />
      )}
    </article>
  )
}

export function RateCards(): ReactElement {
  const { t } = useTranslator()
  const { data: cards } = useRead('rateCards.list', {})
  const [editing, setEditing] = useState<{ card?: RateCard }>()
  const add = <Button icon={<Plus />} text={t('reconciliation.rates.add')} onClick={() => setEditing({})} />
  return (
    <div className="page-body">
      {cards?.length === 0 ? (
        <EmptyState
          icon={<Th />}
          title={t('reconciliation.rates.none')}
          hint={t('reconciliation.rates.noneHint')}
        >
          {add}
        </EmptyState>
      ) : (
        <>
          <div className="row">
            {add}
            <ExportListButton list="rateCards.list" input={{}} title={t('listColumns.titles.rateCards')} />
          </div>
          <div className="card-columns">
            {cards?.map((card) => (
              <Card key={card.id} card={card} onEdit={() => setEditing({ card })} />
            ))}
          </div>
        </>
      )}
      {editing && <RateCardDialog card={editing.card} onClose={() => setEditing(undefined)} />}
    </div>
  )
}
