import { Button, Dialog, DialogBody, DialogFooter } from '@blueprintjs/core'
import { failureText } from '@shared/failure-text'
import { type ReactElement, useState } from 'react'
import { useTranslator } from '../../../../app/translator'
import { Badge, DocumentNumber, StatusBadge } from '../../../../ui/labels'
import { MemberName } from '../../../staff/members'
import { type OrderResult, useBulkState } from './run-bulk'

const TONES = { refused: 'bad', done: 'good', unchanged: 'plain' } as const
const OUTCOMES = ['refused', 'done', 'unchanged'] as const
const ROWS_PER_SHOWING = 200

function ResultRow({ result }: { result: OrderResult }): ReactElement {
  const translator = useTranslator()
  const { t } = translator
  const { order, outcome, failure, merged_into } = result
  return (
    <tr>
      <td>{order && <DocumentNumber number={order.display_id} />}</td>
      <td>{order?.bill_full_name}</td>
      <td>{order && <StatusBadge status={order.status} />}</td>
      <td>{order?.assignee_id && <MemberName id={order.assignee_id} />}</td>
      <td>
        <Badge tone={TONES[outcome]}>{t(`orderList.bulk.outcomes.${outcome}`)}</Badge>{' '}
        {failure && failureText(failure, translator)}
        {merged_into && t('orderList.bulk.mergedInto', { order: merged_into })}
      </td>
    </tr>
  )
}

function Results({ results }: { results: OrderResult[] }): ReactElement {
  const { t, quantity } = useTranslator()
  const [shownCount, setShownCount] = useState(ROWS_PER_SHOWING)
  const byOutcome = Map.groupBy(results, (result) => result.outcome)
  const sorted = OUTCOMES.flatMap((outcome) => byOutcome.get(outcome) ?? [])
  const close = (): void => useBulkState.setState({ results: undefined })
  return (
    <Dialog
      isOpen
      className="bulk-results"
      title={t('orderList.bulk.results')}
      isCloseButtonShown={false}
      onClose={close}
    >
      <DialogBody>
        <p className="row">
          {OUTCOMES.filter((outcome) => byOutcome.has(outcome)).map((outcome) => (
            <Badge key={outcome} tone={TONES[outcome]}>
              {t(`orderList.bulk.outcomes.${outcome}`)} <b>{quantity(byOutcome.get(outcome)?.length ?? 0)}</b>
            </Badge>
          ))}
          {byOutcome.has('refused') && <span className="muted">{t('orderList.bulk.stillSelected')}</span>}
        </p>
        <table className="lines">
          <tbody>
            {sorted.slice(0, shownCount).map((result) => (
              <ResultRow key={result.order_id} result={result} />
            ))}
          </tbody>
        </table>
        {sorted.length > shownCount && (
          <Button
            fill
            variant="minimal"
            text={t('orderList.bulk.more')}
            onClick={() => setShownCount(shownCount + ROWS_PER_SHOWING)}
          />
        )}
      </DialogBody>
      <DialogFooter
        actions={<Button autoFocus intent="primary" text={t('common.close')} onClick={close} />}
      />
    </Dialog>
  )
}

/** What became of each order in the last bulk action, refusals first. */
export function BulkOutcome(): ReactElement | undefined {
  const results = useBulkState((state) => state.results)
  return results && <Results results={results} />
}
