import { TickCircle } from '@blueprintjs/icons'
import type { PackingLine } from '@core/packing/views'
import { sum } from '@shared/arithmetic'
import { fromMilli, toMilli } from '@shared/quantity'
import type { ReactElement } from 'react'
import { useTranslator } from '../../app/translator'
import { DocumentNumber, ProductImage } from '../../ui/labels'
import { PackingNotice } from '../bookings/PackingNotice'
import { missingOf, type Parcel, packedOf, unfinishedLines } from './bench'
import { keepInView } from './use-cursor'
import type { Verdict } from './verdict'

interface ParcelPaneProps {
  parcel: Parcel
  verdict: Verdict
  selected: PackingLine | undefined
  onSelect(line: PackingLine): void
}

function total(quantities: readonly { quantity: number }[]): number {
  return fromMilli(sum(quantities, ({ quantity }) => toMilli(quantity)))
}

export function ParcelPane({ parcel, verdict, selected, onSelect }: ParcelPaneProps): ReactElement {
  const { t } = useTranslator()
  const { order } = parcel
  // What is still missing stays in sight, since nobody scrolls with a scanner in hand.
  const lines = [...unfinishedLines(parcel), ...order.lines.filter((line) => missingOf(parcel, line) === 0)]
  const notices = [
    verdict.kind === 'resumed' && t('packing.resumed'),
    verdict.kind === 'accepted' && verdict.isLotUnclear && t('packing.lotUnclear'),
    !order.is_waiting && t('packing.notConfirmed', { status: order.status }),
    order.note && t('packing.note', { note: order.note }),
  ].filter((notice) => typeof notice === 'string' && notice !== '')
  return (
    <section
      className={verdict.kind === 'accepted' ? 'pack-pane pack-parcel is-accepted' : 'pack-pane pack-parcel'}
      aria-label={t('packing.parcel')}
    >
      <header>
        <div className="grow">
          <div className="pack-number">
            <DocumentNumber number={order.display_id} />
          </div>
          <div className="pack-buyer ellipsis">
            {[order.bill_full_name, order.custom_id, order.carrier_name].filter(Boolean).join(' · ')}
          </div>
        </div>
        <div className="pack-count figure" role="status">
          {t('packing.progress', { packed: total(parcel.pieces), wanted: total(order.lines) })}
        </div>
      </header>
      {notices.length > 0 && <div className="notice tone-warn pack-notice">{notices.join('\n')}</div>}
      <PackingNotice orderId={order.id} />
      <ul className="pack-lines">
        {lines.map((line) => {
          const isDone = missingOf(parcel, line) === 0
          const isSelected = line.variation_id === selected?.variation_id
          return (
            <li key={line.variation_id} ref={isSelected ? keepInView : undefined}>
              <button
                type="button"
                className={isDone ? 'pack-line is-done' : 'pack-line'}
                aria-current={isSelected}
                tabIndex={-1}
                onMouseDown={(event) => event.preventDefault()}
                onClick={() => onSelect(line)}
              >
                <ProductImage imageId={line.image_id} size={92} />
                <span className="grow">
                  <span className="pack-name">{line.name}</span>
                  {line.variation_name && <strong>{line.variation_name}</strong>}
                  <small className="digits">{line.code}</small>
                  {line.on_hand < line.quantity && (
                    <small className="pack-short text-bad">
                      {t('packing.onHand', { quantity: line.on_hand })}
                    </small>
                  )}
                </span>
                {line.shelf && !isDone && <span className="pack-shelf">{line.shelf}</span>}
                {isDone && <TickCircle size={44} aria-label={t('packing.lineDone')} />}
                <span className="pack-count figure">
                  {t('packing.progress', { packed: packedOf(parcel, line), wanted: line.quantity })}
                </span>
              </button>
            </li>
          )
        })}
      </ul>
    </section>
  )
}
