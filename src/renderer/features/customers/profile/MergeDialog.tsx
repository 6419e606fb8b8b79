import { Button, Dialog, DialogBody, DialogFooter, Radio } from '@blueprintjs/core'
import type { CustomerRow } from '@core/customers/listing'
import { type ReactElement, useState } from 'react'
import { useRead } from '../../../app/api'
import { useTranslator } from '../../../app/translator'
import { Phone } from '../../../ui/labels'
import { SearchInput } from '../../../ui/SearchInput'
import { showSuccess } from '../../../ui/toasts'
import { useAction } from '../../../ui/use-action'
import { CustomerName } from '../badges'

const OFFERED = 8

export function CustomerLine({ customer }: { customer: CustomerRow }): ReactElement {
  const { t } = useTranslator()
  return (
    <span className="customer-line">
      <span className="row">
        <CustomerName name={customer.name} />
        <Phone number={customer.phone ?? ''} />
        <span className="muted">{t('customers.summary.orders', { count: customer.order_count })}</span>
      </span>
      <span className="muted ellipsis">{customer.full_address || customer.email}</span>
    </span>
  )
}

function Finder({
  exceptId,
  onPick,
}: {
  exceptId: string
  onPick(customer: CustomerRow): void
}): ReactElement {
  const { t } = useTranslator()
  const [search, setSearch] = useState('')
  const { data } = useRead('customers.page', { search, limit: OFFERED }, { keepPrevious: true })
  const others = data?.rows.filter(({ id }) => id !== exceptId)
  return (
    <div className="merge-choices">
      <SearchInput value={search} placeholder={t('customers.list.search')} onChange={setSearch} />
      {others?.length === 0 && <p className="muted">{t('common.noResults')}</p>}
      {others?.map((other) => (
        <Button
          key={other.id}
          variant="minimal"
          alignText="start"
          ellipsizeText
          onClick={() => onPick(other)}
        >
          <CustomerLine customer={other} />
        </Button>
      ))}
    </div>
  )
}

interface MergeDialogProps {
  customer: CustomerRow
  /** Absent, the other customer is searched for. */
  suggested?: CustomerRow
  onMerged(survivorId: string): void
  onClose(): void
}

export function MergeDialog({ customer, suggested, onMerged, onClose }: MergeDialogProps): ReactElement {
  const { t } = useTranslator()
  const merging = useAction('customers.merge')
  const [other, setOther] = useState(suggested)
  const [survivorId, setSurvivorId] = useState(customer.id)
  const pair = other ? [customer, other] : []
  const duplicate = pair.find(({ id }) => id !== survivorId)

  async function merge(): Promise<void> {
    const merged = duplicate && (await merging.run({ survivor_id: survivorId, duplicate_id: duplicate.id }))
    if (!merged) return
    showSuccess(t('customers.merge.done'))
    onClose()
    onMerged(merged.id)
  }

  const actions = (
    <>
      <Button text={t('common.cancel')} onClick={onClose} />
      <Button
        intent="primary"
        text={t('customers.merge.action')}
        disabled={!other || merging.isRunning}
        onClick={merge}
      />
    </>
  )
  return (
    <Dialog isOpen title={t('customers.merge.title')} isCloseButtonShown={false} onClose={onClose}>
      <DialogBody>
        <p>{t(other ? 'customers.merge.choose' : 'customers.merge.find')}</p>
        {!other && <Finder exceptId={customer.id} onPick={setOther} />}
        {pair.map((one) => (
          <Radio
            key={one.id}
            name="survivor"
            checked={one.id === survivorId}
            onChange={() => setSurvivorId(one.id)}
          >
            <CustomerLine customer={one} />
          </Radio>
        ))}
        {other && <div className="notice tone-warn">{t('customers.merge.warning')}</div>}
      </DialogBody>
      <DialogFooter actions={actions} />
    </Dialog>
  )
}
