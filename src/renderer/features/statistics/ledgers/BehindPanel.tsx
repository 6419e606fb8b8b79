import type { Day } from '@shared/dates'
import { GOODS_SCHEMES, type GoodsKind, goodsRoute, isGoodsKind } from '@shared/goods/kinds'
import { Can, may, type Needs } from '@shared/permissions'
import type { Paging } from '@shared/reports/definition'
import { lazy, type ReactElement, type ReactNode, Suspense, useState } from 'react'
import { useNavigate } from 'react-router'
import { formatDay, formatRange } from '../../../app/days'
import { useSession } from '../../../app/session'
import { useTranslator } from '../../../app/translator'
import { DocumentNumber } from '../../../ui/labels'
import { SidePanel } from '../../../ui/SidePanel'
import { Pager, usePaging } from '../../reports/kit/Pager'
import type { Clicked } from './LedgerCard'

const OrderPanel = lazy(async () => ({
  default: (await import('../../orders/detail/OrderPanel')).OrderPanel,
}))
const ReturnPanel = lazy(async () => ({ default: (await import('../../returns/ReturnPanel')).ReturnPanel }))
const TransactionPanel = lazy(async () => ({
  default: (await import('../../cashbook/TransactionPanel')).TransactionPanel,
}))

export const ROWS_PER_PAGE = 50

export interface Openable {
  kind: 'order' | 'return' | 'transaction' | GoodsKind
  id: string
}

export interface BehindRow {
  key: string
  /** A document's number. Without one, the row goes by its `day`. */
  number?: string
  day?: Day
  text: string
  /** Under the text. */
  detail?: string
  figure: string
  opens?: Openable | (() => void)
}

interface BehindPanelProps {
  clicked: Pick<Clicked, 'title' | 'name' | 'range'>
  /** What the rows add up to. */
  sum: string | undefined
  rows: readonly BehindRow[] | undefined
  /** For a list that comes a page at a time. Otherwise `rows` are all of them. */
  paged?: { value: Paging; count: number; onChange(paging: Paging): void }
  /** Before the title. */
  lead?: ReactNode
  onClose(): void
}

function needsOf({ kind }: Openable): Needs {
  if (isGoodsKind(kind)) return GOODS_SCHEMES[kind].needs
  return kind === 'transaction' ? Can.ManageCashFlow : Can.ManageOrders
}

function Row({ row, onOpen }: { row: BehindRow; onOpen: (() => void) | undefined }): ReactElement {
  const { number, day, text, detail, figure } = row
  const name = number ? (
    <DocumentNumber number={number} />
  ) : (
    day && <span className="digits">{formatDay(day)}</span>
  )
  return (
    <tr className={onOpen && 'is-openable'} onClick={onOpen}>
      <td>
        {onOpen ? (
          <button type="button" className="figure-link">
            {name || text}
          </button>
        ) : (
          name || text
        )}
        {number && day && <div className="figure-before digits">{formatDay(day)}</div>}
      </td>
      <td className="is-text" title={[text, detail].filter(Boolean).join(' – ')}>
        {name && text}
        <div className="figure-before ellipsis">{detail}</div>
      </td>
      <td className="figure">{figure}</td>
    </tr>
  )
}

/** The documents behind one figure of a ledger. Each opens over it, or on its own page. */
export function BehindPanel({ clicked, sum, rows, paged, lead, onClose }: BehindPanelProps): ReactElement {
  const { t } = useTranslator()
  const { user } = useSession()
  const navigate = useNavigate()
  const [opened, setOpened] = useState<Openable>()
  const [value, onChange] = usePaging(JSON.stringify(clicked), ROWS_PER_PAGE)
  const pager = paged ?? { value, onChange, count: rows?.length ?? 0 }
  const shown = paged ? rows : rows?.slice(value.offset, value.offset + value.limit)
  const { from, to } = clicked.range
  const back = (): void => setOpened(undefined)

  function opener({ opens }: BehindRow): (() => void) | undefined {
    if (typeof opens !== 'object') return opens
    const { kind, id } = opens
    if (!may(user, needsOf(opens))) return undefined
    return () => (isGoodsKind(kind) ? void navigate(goodsRoute(kind, id)) : setOpened(opens))
  }

  return (
    <>
      <SidePanel
        label={t('statistics.behind')}
        heading={
          <>
            {lead}
            <h2 className="drill-title ellipsis">{clicked.title}</h2>
          </>
        }
        footer={pager.count > ROWS_PER_PAGE && <Pager {...pager} />}
        onClose={opened ? back : onClose}
      >
        <div className="drill-figure">
          <span className="muted">{clicked.name}</span>
          <span className="muted digits">
            {from && to ? formatRange({ from, to }) : t('common.dates.allTime')}
          </span>
          <strong className="digits">{sum}</strong>
          <span role="status">{rows && t('statistics.rows', { count: pager.count })}</span>
        </div>
        <div className="figure-table drill-orders is-documents">
          <table aria-label={clicked.name}>
            <tbody>
              {shown?.map((row) => (
                <Row key={row.key} row={row} onOpen={opener(row)} />
              ))}
            </tbody>
          </table>
        </div>
      </SidePanel>
      <Suspense>
        {opened?.kind === 'order' && <OrderPanel orderId={opened.id} onClose={back} />}
        {opened?.kind === 'return' && <ReturnPanel id={opened.id} onClose={back} />}
        {opened?.kind === 'transaction' && <TransactionPanel id={opened.id} onClose={back} />}
      </Suspense>
    </>
  )
}
