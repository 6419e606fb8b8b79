import type { ReactElement } from 'react'
import { useRead } from '../../../app/api'
import { useTranslator } from '../../../app/translator'
import { UserName } from '../../../ui/labels'
import { Section } from '../../../ui/Page'
import { SidePanel } from '../../../ui/SidePanel'
import { Figures } from '../Figures'
import { CashFigures, Difference } from './shift-figures'

export function ShiftPanel({ id, onClose }: { id: string; onClose(): void }): ReactElement | null {
  const { t, dateTime, money, quantity } = useTranslator()
  const shift = useRead('counter.shift', { shift_id: id }, { keepPrevious: true }).data
  if (!shift) return null
  const title = t('counter.shift.since', { at: shift.opened_at })
  const heading = (
    <>
      <b>{title}</b>
      {shift.counted !== null && <Difference amount={shift.counted - shift.expected} />}
    </>
  )
  return (
    <SidePanel label={title} heading={heading} onClose={onClose}>
      <div>
        {t('counter.shift.saleCount')} <b>{quantity(shift.sale_count)}</b>
      </div>
      {shift.note && <div className="notice tone-plain">{shift.note}</div>}
      <Section title={t('counter.shift.cash')}>
        <CashFigures shift={shift} />
      </Section>
      {shift.other_methods.length > 0 && (
        <Section title={t('counter.shift.otherMethods')}>
          <Figures
            rows={shift.other_methods.map(({ method, amount }) => ({
              label: t(`orders.methods.${method}`),
              amount,
            }))}
          />
        </Section>
      )}
      {shift.events.length > 0 && (
        <Section title={t('counter.shift.events')}>
          <table className="lines">
            <tbody>
              {shift.events.map((event) => (
                <tr key={event.id}>
                  <td className="digits muted">{dateTime(event.at)}</td>
                  <td>{[t(`counter.shift.${event.kind}`), event.reason].filter(Boolean).join(': ')}</td>
                  <td>
                    <UserName name={event.user_name} />
                  </td>
                  <td className="figure">{event.amount !== 0 && money(event.amount)}</td>
                </tr>
              ))}
            </tbody>
          </table>
        </Section>
      )}
    </SidePanel>
  )
}
