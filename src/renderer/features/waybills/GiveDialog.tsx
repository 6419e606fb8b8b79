import { Button, FormGroup, InputGroup } from '@blueprintjs/core'
import { toFailure } from '@shared/failure'
import { describeFailure } from '@shared/failure-text'
import { pictureUrl } from '@shared/waybills/picture'
import { type ReactElement, useId, useState } from 'react'
import { type ResultOf, useRead } from '../../app/api'
import { useTranslator } from '../../app/translator'
import { Dialog } from '../../ui/Dialog'
import { FormError } from '../../ui/form'
import { DocumentNumber, StatusBadge } from '../../ui/labels'
import { useAction } from '../../ui/use-action'
import { type Row, updateRow } from './intake'
import { Pictures } from './PicturesDialog'

type Candidate = ResultOf<'waybills.candidates'>[number]
type Give = (order: Candidate, mode: 'replace' | 'append') => void

function Candidates({ reference, onGive }: { reference: string; onGive: Give }): ReactElement {
  const { t } = useTranslator()
  const { data: orders } = useRead('waybills.candidates', { reference })
  return (
    <>
      {orders?.length === 0 && <p className="muted">{t('waybills.give.notFound')}</p>}
      {orders?.map((order) => (
        <div className="card waybill-candidate" key={order.id}>
          <div className="row">
            <DocumentNumber number={order.display_id} />
            <b className="grow ellipsis">{order.bill_full_name}</b>
            <StatusBadge status={order.status} />
          </div>
          <div className="muted digits">{[order.custom_id, order.tracking].filter(Boolean).join(' · ')}</div>
          {order.is_in_shop && (
            <div className="row">
              <Button
                intent="primary"
                text={t(order.has_waybill ? 'waybills.give.replace' : 'waybills.give.store')}
                onClick={() => onGive(order, 'replace')}
              />
              {order.has_waybill && (
                <Button text={t('waybills.give.append')} onClick={() => onGive(order, 'append')} />
              )}
            </div>
          )}
        </div>
      ))}
    </>
  )
}

/** Gives a waybill that was not matched to an order of a person's choice. */
export function GiveDialog({ row, onClose }: { row: Row; onClose(): void }): ReactElement {
  const translator = useTranslator()
  const { t } = translator
  const id = useId()
  const [typed, setTyped] = useState('')
  const [tracking, setTracking] = useState(row.tracking ?? '')
  const [problem, setProblem] = useState<string>()
  const store = useAction('waybills.store')
  const pages = row.labels.map((label) => label.picture)
  const references = typed.trim() ? [typed.trim()] : row.orders.map((order) => order.display_id)

  const give: Give = async (order, mode) => {
    const code = tracking.trim() || null
    const onFailure = (error: unknown): void =>
      setProblem(
        describeFailure(toFailure(error), translator)
          .map(({ text }) => text)
          .join(' '),
      )
    const input = { order_id: order.id, tracking: code, pages, origin: row.file_name, mode }
    const result = await store.run(input, { onFailure })
    if (!result) return
    updateRow(row.key, {
      ...result,
      orders: [order],
      tracking: code ?? order.tracking,
      is_new_tracking: code !== null && order.tracking === null,
    })
    onClose()
  }

  return (
    <Dialog isOpen className="waybill-dialog" title={t('waybills.give.title')} onClose={onClose}>
      <div className="waybill-give">
        <Pictures urls={pages.map(pictureUrl)} />
        <div className="waybill-give-form">
          <FormGroup label={t('waybills.give.search')} labelFor={`${id}-order`}>
            <InputGroup
              id={`${id}-order`}
              autoFocus
              maxLength={100}
              value={typed}
              onValueChange={(text) => setTyped(text)}
            />
          </FormGroup>
          <FormGroup
            label={t('waybills.give.tracking')}
            labelFor={`${id}-code`}
            helperText={t('waybills.give.trackingHint')}
          >
            <InputGroup
              id={`${id}-code`}
              maxLength={100}
              value={tracking}
              onValueChange={(text) => setTracking(text)}
            />
          </FormGroup>
          <FormError message={problem} />
          {references.map((reference) => (
            <Candidates key={reference} reference={reference} onGive={give} />
          ))}
        </div>
      </div>
    </Dialog>
  )
}
