import { Button } from '@blueprintjs/core'
import { ArrowLeft } from '@blueprintjs/icons'
import type { StatementPart } from '@main/statistics/profit-detail'
import { sum } from '@shared/arithmetic'
import type { Day } from '@shared/dates'
import { DebtType, type PartyKind } from '@shared/debts'
import { type ReactElement, useState } from 'react'
import { useNavigate } from 'react-router'
import { useRead } from '../../../app/api'
import { useMayOpen } from '../../../app/may-open'
import { useTranslator } from '../../../app/translator'
import { partyLink } from '../../debts/links'
import { usePaging } from '../../reports/kit/Pager'
import { BehindPanel, type BehindRow, ROWS_PER_PAGE } from './BehindPanel'
import type { Clicked } from './LedgerCard'

export interface OpenedProfit {
  clicked: Clicked
  part: StatementPart
  /** For a figure that shows costs above zero. */
  isNegated?: boolean
}

/** A part of the statement by day, and then one day's documents. */
export function ProfitPanel({
  clicked,
  part,
  isNegated,
  onClose,
}: OpenedProfit & { onClose(): void }): ReactElement {
  const { t, amount, money } = useTranslator()
  const [day, setDay] = useState<Day>()
  const { data: days } = useRead('statistics.profitDays', { ...clicked.range, ...part })
  const onlyDay = days?.rows.length === 1 && days.away === 0 ? days.rows[0]?.day : undefined
  const shownDay = day ?? onlyDay
  const { data: documents } = useRead(
    'statistics.profitDocuments',
    { day: shownDay ?? '', ...part },
    { enabled: Boolean(shownDay) },
  )

  function listed(): (Omit<BehindRow, 'figure'> & { amount: number })[] | undefined {
    if (shownDay) {
      return documents?.map(({ id, kind, number, about, amount }) => ({
        ...{ key: id, number, day: shownDay, text: about, amount },
        opens: kind ? { kind, id } : undefined,
      }))
    }
    const away = days?.away ? [{ key: 'away', text: t('statistics.finance.away'), amount: days.away }] : []
    return (
      days && [
        ...away,
        ...days.rows.map((row) => ({ ...row, key: row.day, text: '', opens: () => setDay(row.day) })),
      ]
    )
  }

  const rows = listed()?.map((row) => ({ ...row, amount: isNegated ? 0 - row.amount : row.amount }))
  return (
    <BehindPanel
      clicked={day ? { ...clicked, range: { from: day, to: day } } : clicked}
      sum={rows && money(sum(rows, (row) => row.amount))}
      rows={rows?.map((row) => ({ ...row, figure: amount(row.amount) }))}
      lead={
        day && (
          <Button
            variant="minimal"
            icon={<ArrowLeft />}
            aria-label={t('statistics.finance.allDays')}
            onClick={() => setDay(undefined)}
          />
        )
      }
      onClose={onClose}
    />
  )
}

export interface OpenedDebts {
  clicked: Clicked
  party_kind: PartyKind | undefined
  type: DebtType
}

/** Who owes, or is owed, today. */
export function DebtorsPanel({
  clicked,
  onClose,
  ...chosen
}: OpenedDebts & { onClose(): void }): ReactElement {
  const { t, amount, money } = useTranslator()
  const navigate = useNavigate()
  const mayOpen = useMayOpen()
  const [paging, setPaging] = usePaging('', ROWS_PER_PAGE)
  const { data } = useRead('debts.parties', { ...chosen, ...paging }, { keepPrevious: true })
  const side = chosen.type === DebtType.Receivable ? 'receivable' : 'payable'
  return (
    <BehindPanel
      clicked={{ ...clicked, range: {} }}
      sum={data && money(data[side])}
      rows={data?.rows.map((party) => ({
        key: party.id,
        text: party.name,
        detail: t(`debts.kinds.${party.party_kind}`),
        figure: amount(party[side]),
        opens: mayOpen(partyLink(party)) ? () => void navigate(partyLink(party)) : undefined,
      }))}
      paged={{ value: paging, count: data?.total ?? 0, onChange: setPaging }}
      onClose={onClose}
    />
  )
}
