import { Button } from '@blueprintjs/core'
import { BanCircle } from '@blueprintjs/icons'
import type { CustomerRow } from '@core/customers/listing'
import type { AddressFields } from '@shared/address'
import { CHANNEL_ID_FIELDS, channelOf } from '@shared/customers/channels'
import { MISSING_VALUE } from '@shared/display'
import { Can } from '@shared/permissions'
import { Fragment, type ReactElement, type ReactNode } from 'react'
import type { ResultOf } from '../../../app/api'
import { useMay } from '../../../app/session'
import { useTranslator } from '../../../app/translator'
import { Badge, Phone } from '../../../ui/labels'
import { Section } from '../../../ui/Page'
import { useAction } from '../../../ui/use-action'
import { Avatar } from '../Avatar'
import { Operator, SuccessRate } from '../badges'
import { draftOf } from '../editor/draft'
import { Byline } from './Byline'
import { CustomerLine } from './MergeDialog'

export type Profile = NonNullable<ResultOf<'customers.profile'>>

interface SectionProps {
  customer: Profile
}

export function BlockNotice({ customer }: SectionProps): ReactElement | null {
  const { t } = useTranslator()
  if (customer.blocked_at === null) return null
  return (
    <div className="notice tone-bad">
      <BanCircle />
      <div className="grow">
        <div>{t('customers.block.warning', { reason: customer.block_reason })}</div>
        <Byline userId={customer.blocked_by ?? ''} at={customer.blocked_at} />
      </div>
    </div>
  )
}

export function Contacts({ customer }: SectionProps): ReactElement {
  const { t, source, dateTime } = useTranslator()
  const details = [
    [t('customers.fields.email'), customer.email],
    [t('customers.fields.tax_code'), customer.tax_code],
    [t('customers.fields.custom_id'), customer.custom_ids.join(', ')],
    ...customer.channels.map((ids) => [
      source(channelOf(ids)),
      CHANNEL_ID_FIELDS.flatMap((field) =>
        ids[field] ? `${t(`customers.channelIds.${field}`)} ${ids[field]}` : [],
      ).join(' · '),
    ]),
    [t('customers.fields.first_order_at'), customer.first_order_at && dateTime(customer.first_order_at)],
    [t('customers.fields.last_order_at'), customer.last_order_at && dateTime(customer.last_order_at)],
  ].filter(([, value]) => value)
  return (
    <div className="customer-contacts">
      <Avatar name={customer.name} imageId={customer.avatar_id} size={84} />
      <dl>
        <dt>{t('customers.fields.phone')}</dt>
        <dd>
          {customer.phones.length === 0 && MISSING_VALUE}
          {customer.phones.map((phone) => (
            <div key={phone} className="row">
              <Phone number={phone} />
              <Operator phone={phone} />
            </div>
          ))}
        </dd>
        {details.map(([label, value]) => (
          <Fragment key={`${label} ${value}`}>
            <dt>{label}</dt>
            <dd>{value}</dd>
          </Fragment>
        ))}
      </dl>
    </div>
  )
}

export function Figures({ customer }: SectionProps): ReactElement {
  const { t, money, quantity } = useTranslator()
  const figure = (
    measure: 'amount' | 'success_rate' | `${'order' | 'delivered' | 'returned' | 'canceled'}_count`,
    value: ReactNode,
  ): ReactElement => (
    <div>
      <dt>{t(`customers.measures.${measure}`)}</dt>
      <dd>{value}</dd>
    </div>
  )
  return (
    <dl className="card customer-figures">
      {figure('amount', money(customer.amount))}
      {figure('order_count', quantity(customer.order_count))}
      {figure('success_rate', <SuccessRate rate={customer.success_rate} />)}
      {figure('delivered_count', quantity(customer.delivered_count))}
      {figure('returned_count', quantity(customer.returned_count))}
      {figure('canceled_count', quantity(customer.canceled_count))}
    </dl>
  )
}

export function Addresses({ customer }: SectionProps): ReactElement | null {
  const { t } = useTranslator()
  const mayEdit = useMay(Can.UpdateCustomers)
  const saving = useAction('customers.update')
  const { id, revision, addresses, used_addresses } = customer
  const keep = (address: AddressFields): Promise<unknown> =>
    saving.run({ ...draftOf(customer), id, revision, addresses: [...addresses, address] })
  if (addresses.length + used_addresses.length === 0) return null
  return (
    <Section title={t('customers.fields.address')}>
      {addresses.map(({ full_address }, index) => (
        <div key={full_address} className="row customer-address">
          <span className="grow">{full_address}</span>
          {index === 0 && <Badge tone="plain">{t('customers.profile.main')}</Badge>}
        </div>
      ))}
      {used_addresses.map((address) => (
        <div key={address.full_address} className="row customer-address">
          <span className="grow">
            {address.full_address} <span className="muted">{t('customers.profile.usedOnOrder')}</span>
          </span>
          {mayEdit && (
            <Button size="small" text={t('customers.profile.keepAddress')} onClick={() => keep(address)} />
          )}
        </div>
      ))}
    </Section>
  )
}

export function Duplicates({
  customer,
  onMerge,
}: SectionProps & { onMerge?(other: CustomerRow): void }): ReactElement | null {
  const { t } = useTranslator()
  if (customer.duplicates.length === 0) return null
  return (
    <Section title={t('customers.merge.suggested')}>
      {customer.duplicates.map((other) => (
        <div key={other.id} className="row customer-address">
          <div className="grow">
            <CustomerLine customer={other} />
            <div className="badges">
              {other.likenesses.map((likeness) => (
                <Badge key={likeness} tone="warn">
                  {t(`customers.likenesses.${likeness}`)}
                </Badge>
              ))}
            </div>
          </div>
          {onMerge && (
            <Button size="small" text={t('customers.merge.action')} onClick={() => onMerge(other)} />
          )}
        </div>
      ))}
    </Section>
  )
}
