import '../orders/orders.css'
import { Button } from '@blueprintjs/core'
import { Route } from '@shared/routes'
import { NEXT_WARRANTY_STATUSES, WarrantyStatus } from '@shared/warranties'
import { type ReactElement, useState } from 'react'
import { useRead } from '../../app/api'
import { useTranslator } from '../../app/translator'
import { DocumentNumber, UserName } from '../../ui/labels'
import { Section } from '../../ui/Page'
import { PageLink } from '../../ui/PageLink'
import { SidePanel } from '../../ui/SidePanel'
import { Buyer, Figures } from '../returns/parts'
import { EditDialog, StepDialog } from './dialogs'
import { PromisedDay, WarrantyBadge } from './labels'

export function WarrantyPanel({ id, onClose }: { id: string; onClose(): void }): ReactElement | null {
  const { t, quantity, dateTime } = useTranslator()
  const { data: row } = useRead('warranties.detail', { warranty_id: id })
  const [dialog, setDialog] = useState<'edit' | WarrantyStatus>()
  if (!row) return null

  const close = (): void => setDialog(undefined)
  const next = NEXT_WARRANTY_STATUSES[row.status]
  const heading = (
    <>
      <h2 className="return-title">
        <DocumentNumber number={row.display_id} />
      </h2>
      <WarrantyBadge status={row.status} />
    </>
  )
  const footer = (
    <>
      <Button variant="minimal" text={t('warranties.edit')} onClick={() => setDialog('edit')} />
      <span className="grow" />
      {next.toReversed().map((to) => (
        <Button
          key={to}
          intent={to === next[0] ? 'primary' : 'none'}
          {...(to === WarrantyStatus.Canceled && { intent: 'danger', variant: 'minimal' })}
          text={t(`warranties.moves.${to}`)}
          onClick={() => setDialog(to)}
        />
      ))}
    </>
  )
  const orderLink = (
    <PageLink className="digits" to={`${Route.Orders}?open=${row.order_id}`}>
      {row.order_number}
    </PageLink>
  )
  const facts = [
    { label: t('common.product'), value: row.name },
    { label: t('common.quantity'), value: quantity(row.quantity) },
    { label: t('warranties.serial'), value: row.serial_number },
    { label: t('warranties.problem'), value: row.problem },
    { label: t('warranties.promised'), value: row.promised_on && <PromisedDay row={row} /> },
    { label: t('warranties.order'), value: orderLink },
  ]
  return (
    <SidePanel label={t('warranties.one')} heading={heading} footer={footer} onClose={onClose}>
      <Buyer buyer={row} />
      <Figures figures={facts} />
      <Section title={t('warranties.steps')}>
        <ol className="history">
          {row.steps.map((step) => (
            <li key={step.id}>
              <span className="muted digits">{dateTime(step.at)}</span>
              <div className="grow">
                <WarrantyBadge status={step.status} /> {step.note}
              </div>
              <span className="muted">
                <UserName name={step.user_name} />
              </span>
            </li>
          ))}
        </ol>
      </Section>
      {dialog === 'edit' && <EditDialog row={row} onClose={close} />}
      {typeof dialog === 'number' && <StepDialog id={id} to={dialog} onClose={close} />}
    </SidePanel>
  )
}
