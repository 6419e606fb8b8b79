import { Button } from '@blueprintjs/core'
import type { Connection } from '@core/connections/store'
import { isMarketplace } from '@shared/order-sources'
import { amountToTransfer, type Owing } from '@shared/payments/payment-code'
import { type ReactElement, useState } from 'react'
import { useForm } from 'react-hook-form'
import { call, useRead } from '../../app/api'
import { useTranslator } from '../../app/translator'
import { SelectField } from '../../ui/choice-fields'
import { FormDialog } from '../../ui/FormDialog'
import { MoneyField } from '../../ui/form'
import { Section } from '../../ui/Page'
import { useGateways } from './gateways'
import { LinkCard } from './LinkCard'

interface LinkDialogProps {
  orderId: string
  due: number
  gateways: readonly Connection[]
  onClose(): void
}

function LinkDialog({ orderId, due, gateways, onClose }: LinkDialogProps): ReactElement {
  const { t } = useTranslator()
  const form = useForm({ defaultValues: { connection_id: gateways[0]?.id ?? '', amount: due } })
  return (
    <FormDialog
      title={t('paymentLinks.add')}
      form={form}
      saveText={t('paymentLinks.make')}
      onSave={(values) => call('paymentLinks.create', { ...values, order_id: orderId })}
      onClose={onClose}
    >
      <SelectField
        autoFocus
        control={form.control}
        name="connection_id"
        label={t('paymentLinks.through')}
        choices={gateways.map(({ id, name }) => ({ value: id, label: name }))}
      />
      <MoneyField control={form.control} name="amount" label={t('paymentLinks.amount')} />
    </FormDialog>
  )
}

/** An order's payment links. Nothing, unless it has one or could get one. */
export function PaymentLinksSection({
  order,
}: {
  order: Owing & { id: string; source: number | null }
}): ReactElement | null {
  const { t } = useTranslator()
  const gateways = useGateways()
  const links = useRead('paymentLinks.ofOrder', { order_id: order.id }).data ?? []
  const [isAdding, setIsAdding] = useState(false)
  const due = isMarketplace(order.source) ? 0 : amountToTransfer(order)
  const canAdd = gateways.length > 0 && due > 0
  if (!canAdd && links.length === 0) return null
  const add = canAdd && (
    <Button
      size="small"
      variant="minimal"
      intent="primary"
      text={t('paymentLinks.make')}
      onClick={() => setIsAdding(true)}
    />
  )
  return (
    <Section title={t('paymentLinks.title')} action={add}>
      {links.map((link) => (
        <LinkCard key={link.id} link={link} />
      ))}
      {isAdding && (
        <LinkDialog orderId={order.id} due={due} gateways={gateways} onClose={() => setIsAdding(false)} />
      )}
    </Section>
  )
}
