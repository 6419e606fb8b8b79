import type { AttentionSubject } from '@core/stations/attention-subject'
import type { AttentionItem } from '@core/sync/entries'
import type { NamedRecord } from '@core/sync/named-records'
import { goodsRoute } from '@shared/goods/kinds'
import { Route } from '@shared/routes'
import { Fragment, type ReactElement } from 'react'
import { Link } from 'react-router'
import { useTranslator } from '../../../app/translator'
import { Section } from '../../../ui/Page'
import { enteredFields } from './entered'

const RECORDS_SHOWN = 20
const LISTS = {
  orders: Route.Orders,
  returns: Route.Returns,
  handovers: Route.Handovers,
  warranties: Route.Warranties,
  customers: Route.Customers,
  products: Route.Products,
}

function linkTo(record: NamedRecord): string {
  return record.kind === 'goods'
    ? goodsRoute(record.goods_kind, record.id)
    : `${LISTS[record.kind]}?open=${record.id}`
}

export function Facts({ facts }: { facts: readonly { label: string; words: string }[] }): ReactElement {
  return (
    <dl className="attention-facts">
      {facts
        .filter(({ words }) => words)
        .map(({ label, words }) => (
          <Fragment key={`${label} ${words}`}>
            <dt>{label}</dt>
            <dd>{words}</dd>
          </Fragment>
        ))}
    </dl>
  )
}

export function Records({ records }: { records: readonly NamedRecord[] }): ReactElement | null {
  const { t } = useTranslator()
  if (records.length === 0) return null
  return (
    <Section title={t('stations.attention.records')}>
      <div className="attention-records">
        {records.slice(0, RECORDS_SHOWN).map((record) => (
          <Link key={record.id} to={linkTo(record)}>
            {`${t(`stations.attention.recordKinds.${record.kind}`)} ${record.label}`}
          </Link>
        ))}
        {records.length > RECORDS_SHOWN && (
          <span className="muted">{t('imports.andMore', { count: records.length - RECORDS_SHOWN })}</span>
        )}
      </div>
    </Section>
  )
}

export function Entered({
  item,
  subject,
}: {
  item: AttentionItem
  subject: AttentionSubject
}): ReactElement | null {
  const translator = useTranslator()
  const { t, quantity, amount } = translator
  const fields = [...enteredFields(item, subject.names, translator), ...(subject.values ?? [])]
  const lines = subject.lines.map((line, place) => ({ ...line, place }))
  const hasPrices = lines.some(({ price }) => price !== null)
  if (fields.length + lines.length === 0) return null
  return (
    <Section title={t('stations.attention.input')}>
      <Facts facts={fields} />
      {lines.length > 0 && (
        <table className="lines">
          <thead>
            <tr>
              <th>{t('common.product')}</th>
              <th className="figure">{t('common.quantity')}</th>
              {hasPrices && <th className="figure">{t('orders.fields.price')}</th>}
            </tr>
          </thead>
          <tbody>
            {lines.map((line) => (
              <tr key={line.place}>
                <td>{line.name ?? <span className="muted">{t('stations.attention.unknownGoods')}</span>}</td>
                <td className="figure">{line.quantity !== null && quantity(line.quantity)}</td>
                {hasPrices && <td className="figure">{line.price !== null && amount(line.price)}</td>}
              </tr>
            ))}
          </tbody>
        </table>
      )}
      {subject.more_lines > 0 && (
        <p className="muted">{t('imports.andMore', { count: subject.more_lines })}</p>
      )}
    </Section>
  )
}
