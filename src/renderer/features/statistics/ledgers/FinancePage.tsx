import { Button } from '@blueprintjs/core'
import { Book } from '@blueprintjs/icons'
import type { DebtsOfKind, Earned, FinanceStatistics } from '@main/statistics/finance'
import { sum } from '@shared/arithmetic'
import { PROFIT_SECTIONS, type ProfitSection } from '@shared/books/profit'
import { DebtType, PARTY_KINDS } from '@shared/debts'
import { colorOf } from '@shared/reports/colors'
import { Route } from '@shared/routes'
import { StatisticsCan, type Step } from '@shared/statistics'
import { type ReactElement, useState } from 'react'
import { useNavigate } from 'react-router'
import { useMayOpen } from '../../../app/may-open'
import { useMay } from '../../../app/session'
import { useTranslator } from '../../../app/translator'
import { AccountsCard, useCashFigures } from './cash-figures'
import { DebtorsPanel, type OpenedDebts, type OpenedProfit, ProfitPanel } from './finance-panels'
import { LedgerCard, type LedgerFigure, LedgerHeadlines, StepChoice } from './LedgerCard'
import { LedgerPage } from './LedgerPage'
import { ProfitCard } from './ProfitCard'
import { type Compared, partOf, useLedger } from './use-ledger'

type Debts = Omit<DebtsOfKind, 'kind'>

const SECTIONS: Record<keyof Earned, ProfitSection[]> = {
  revenue: ['revenue'],
  cost: ['cost'],
  expenses: PROFIT_SECTIONS.filter((section) => section !== 'revenue' && section !== 'cost'),
  profit: [...PROFIT_SECTIONS],
}

function hasDebts({ opening, closing, receivable, payable }: Debts): boolean {
  return [opening, closing, receivable, payable].some(Boolean)
}

function DebtsCard({
  finance,
  onOpen,
}: {
  finance: Compared<FinanceStatistics>
  onOpen(opened: OpenedDebts): void
}): ReactElement {
  const { t } = useTranslator()
  const rows = partOf(finance, ({ debts }) =>
    (debts ?? [])
      .filter(hasDebts)
      .map((one) => ({ ...one, key: one.kind, label: t(`debts.kinds.${one.kind}`) })),
  )
  const totals = partOf(rows, (all): Debts => {
    const totalOf = (figure: keyof Debts): number => sum(all, (one) => one[figure])
    return {
      opening: totalOf('opening'),
      closing: totalOf('closing'),
      receivable: totalOf('receivable'),
      payable: totalOf('payable'),
    }
  })
  const balance = (id: 'opening' | 'closing'): LedgerFigure<Debts> => ({
    id,
    title: t(`cashbook.${id}`),
    unit: 'money',
    value: (row) => row[id],
  })
  const open = (id: 'receivable' | 'payable', type: DebtType): LedgerFigure<Debts> => ({
    id,
    title: t(`statistics.finance.${id}`),
    unit: 'money',
    isUncompared: true,
    value: (row) => row[id],
    onOpen: (clicked) =>
      onOpen({ clicked, type, party_kind: PARTY_KINDS.find((kind) => kind === clicked.key) }),
  })
  return (
    <LedgerCard<Debts>
      title={t('statistics.finance.debts')}
      hint={t('statistics.finance.debtsHint')}
      width={100}
      heading={t('debts.party')}
      rows={rows}
      totals={totals}
      figures={[
        balance('opening'),
        balance('closing'),
        open('receivable', DebtType.Receivable),
        open('payable', DebtType.Payable),
      ]}
    />
  )
}

/** For the owner with the accountant: the books' own profit, money and debts, for any days and over time. */
export default function FinancePage(): ReactElement {
  const { t } = useTranslator()
  const navigate = useNavigate()
  const mayOpen = useMayOpen()
  const [step, setStep] = useState<Step>()
  const [opened, setOpened] = useState<OpenedProfit | OpenedDebts>()
  const ledger = useLedger('statistics.finance', { step })
  const { answer: cash } = useLedger('statistics.cash', { enabled: useMay(StatisticsCan.Cash) })
  const close = (): void => setOpened(undefined)
  const cashFigures = useCashFigures(close)

  function open(figure: OpenedProfit | OpenedDebts): void {
    cashFigures.close()
    setOpened(figure)
  }

  const earned = (
    id: keyof Earned,
    title: string,
    more: Partial<LedgerFigure<Earned>>,
  ): LedgerFigure<Earned> => ({
    ...{ id, title, ...more },
    unit: 'money',
    value: (figures) => figures[id],
    onOpen: (clicked) =>
      open({ clicked, part: { sections: SECTIONS[id] }, isNegated: id === 'cost' || id === 'expenses' }),
  })
  const revenue = earned('revenue', t('books.sections.revenue'), {
    help: t('statistics.finance.revenueHelp'),
    color: colorOf('revenue'),
  })
  const cost = earned('cost', t('books.sections.cost'), { help: t('statistics.finance.costHelp') })
  const expenses = earned('expenses', t('statistics.finance.expenses'), {
    help: t('statistics.finance.expensesHelp'),
  })
  const profit = earned('profit', t('books.results.profit'), {
    help: t('statistics.finance.profitHelp'),
    color: colorOf('profit'),
  })

  function panel(): ReactElement | undefined {
    if (!opened) return undefined
    const key = JSON.stringify(opened)
    return 'part' in opened ? (
      <ProfitPanel key={key} {...opened} onClose={close} />
    ) : (
      <DebtorsPanel key={key} {...opened} onClose={close} />
    )
  }

  return (
    <LedgerPage
      tab="finance"
      ledger={ledger}
      isEmpty={({ statement, debts }) =>
        statement.sections.every(({ lines }) => lines.length === 0) &&
        !debts?.some(hasDebts) &&
        !cash?.current.accounts.length
      }
      emptyTitle={t('statistics.finance.empty')}
      actions={
        mayOpen(Route.Books) && (
          <Button
            icon={<Book />}
            text={t('statistics.finance.books')}
            onClick={() => navigate(Route.Books)}
          />
        )
      }
      panel={panel() ?? cashFigures.panel}
    >
      {(finance) => {
        const { is_whole, debts, step: shownStep } = finance.current
        const totals = partOf(finance, (one) => one.totals)
        return (
          <>
            <LedgerHeadlines
              totals={totals}
              figures={is_whole ? [revenue, cost, expenses, profit] : [revenue]}
            />
            <ProfitCard finance={finance} onOpen={(clicked, part) => open({ clicked, part })} />
            <LedgerCard<Earned>
              title={t('statistics.finance.trend')}
              actions={<StepChoice value={shownStep} onChange={setStep} />}
              heading={t(`statistics.steps.${shownStep}`)}
              rows={partOf(finance, ({ spans }) => spans)}
              totals={totals}
              figures={is_whole ? [revenue, profit, cost, expenses] : [revenue]}
              chart={{ type: 'bar', count: 2 }}
            />
            {debts && <DebtsCard finance={finance} onOpen={open} />}
            {cash && <AccountsCard title={t('statistics.finance.cash')} cash={cash} figures={cashFigures} />}
          </>
        )
      }}
    </LedgerPage>
  )
}
