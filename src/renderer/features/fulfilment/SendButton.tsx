import { Button, type ButtonProps, Dialog, DialogBody, DialogFooter } from '@blueprintjs/core'
import type { PartnerAccount } from '@core/fulfilment/accounts'
import type { MessageKey } from '@shared/locales'
import { Can } from '@shared/permissions'
import { type ReactElement, useState } from 'react'
import { useForm, useWatch } from 'react-hook-form'
import { call, type ResultOf, useRead } from '../../app/api'
import { useMay } from '../../app/session'
import { useTranslator } from '../../app/translator'
import { SelectField } from '../../ui/choice-fields'
import { FormDialog } from '../../ui/FormDialog'
import { showSuccess } from '../../ui/toasts'

type Refused = ResultOf<'fulfilment.send'>['refused']

const NUMBERS_SHOWN = 20

interface SendDialogProps {
  orderIds: string[]
  accounts: PartnerAccount[]
  /** The partner that keeps the order's warehouse. */
  partnerId?: number | null
  onRefused(refused: Refused): void
  onClose(): void
}

function SendDialog({ orderIds, accounts, partnerId, onRefused, onClose }: SendDialogProps): ReactElement {
  const { t } = useTranslator()
  const usual = accounts.find(({ partner_id }) => partner_id === partnerId) ?? accounts[0]
  const form = useForm({ defaultValues: { connection_id: usual?.id ?? '', service_type: '' } })
  const { control } = form
  const chosenId = useWatch({ control, name: 'connection_id' })
  const services =
    accounts.find(({ id }) => id === chosenId)?.ffm_fee_configs.map((config) => config.service_type) ?? []

  async function send({
    connection_id,
    service_type,
  }: {
    connection_id: string
    service_type: string
  }): Promise<void> {
    const service = services.includes(service_type) ? service_type : undefined
    const { sent, refused } = await call('fulfilment.send', {
      order_ids: orderIds,
      connection_id,
      service_type: service,
    })
    if (sent > 0) showSuccess(t('partners.sent', { count: sent }))
    onRefused(refused)
  }

  return (
    <FormDialog
      title={t('partners.sendTitle', { count: orderIds.length })}
      form={form}
      saveText={t('partners.send')}
      onSave={send}
      onClose={onClose}
    >
      <SelectField
        control={control}
        name="connection_id"
        label={t('partners.columns.account')}
        choices={accounts.map(({ id, name, partner_name }) => ({
          value: id,
          label: name.includes(partner_name) ? name : `${partner_name} · ${name}`,
        }))}
      />
      {services.length > 0 && (
        <SelectField
          control={control}
          name="service_type"
          label={t('partners.columns.service')}
          choices={services.map((service, place) => ({ value: place === 0 ? '' : service, label: service }))}
        />
      )}
    </FormDialog>
  )
}

function RefusedDialog({ refused, onClose }: { refused: Refused; onClose(): void }): ReactElement {
  const { t } = useTranslator()
  const byReason = Map.groupBy(refused, ({ message_code }) => message_code as MessageKey)
  return (
    <Dialog
      isOpen
      title={t('partners.notSent', { count: refused.length })}
      isCloseButtonShown={false}
      onClose={onClose}
    >
      <DialogBody>
        {[...byReason].map(([reason, orders]) => (
          <p key={reason}>
            {t(reason)}
            <br />
            <span className="muted digits">
              {orders
                .slice(0, NUMBERS_SHOWN)
                .map(({ display_id }) => display_id)
                .join(', ')}
              {orders.length > NUMBERS_SHOWN && '…'}
            </span>
          </p>
        ))}
      </DialogBody>
      <DialogFooter actions={<Button autoFocus text={t('common.close')} onClick={onClose} />} />
    </Dialog>
  )
}

export function usePartnerAccounts(): PartnerAccount[] {
  const maySend = useMay(Can.SendToCarriers)
  return useRead('fulfilment.accounts', {}, { enabled: maySend }).data ?? []
}

/** Nothing, for a shop without a partner. */
export function SendButton(
  props: Pick<SendDialogProps, 'orderIds' | 'partnerId'> & ButtonProps,
): ReactElement | null {
  const { orderIds, partnerId, ...look } = props
  const { t } = useTranslator()
  const accounts = usePartnerAccounts()
  const [isOpen, setIsOpen] = useState(false)
  const [refused, setRefused] = useState<Refused>([])
  if (accounts.length === 0) return null
  return (
    <>
      <Button
        text={t('partners.sendShort')}
        title={t('partners.send')}
        {...look}
        onClick={() => setIsOpen(true)}
      />
      {isOpen && (
        <SendDialog
          orderIds={orderIds}
          partnerId={partnerId}
          accounts={accounts}
          onRefused={setRefused}
          onClose={() => setIsOpen(false)}
        />
      )}
      {refused.length > 0 && <RefusedDialog refused={refused} onClose={() => setRefused([])} />}
    </>
  )
}
