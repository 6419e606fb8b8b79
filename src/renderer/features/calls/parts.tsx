import { HTMLSelect, Tab, Tabs } from '@blueprintjs/core'
import { type CallType, type InspectionVerdict, ReminderStatus } from '@shared/calls'
import { Route } from '@shared/routes'
import { type ReactElement, useEffect } from 'react'
import { type CallName, queryClient } from '../../app/api'
import { useTranslator } from '../../app/translator'
import type { Choice } from '../../ui/choice-fields'
import { Badge, DocumentNumber, type Tone } from '../../ui/labels'
import { PageLink } from '../../ui/PageLink'
import { orderLink } from '../orders/detail/links'

const STATUS_TONES: Record<ReminderStatus, Tone> = {
  [ReminderStatus.Unprocessed]: 'accent',
  [ReminderStatus.Processing]: 'moving',
  [ReminderStatus.Success]: 'good',
  [ReminderStatus.Failed]: 'bad',
  [ReminderStatus.Removed]: 'plain',
}

export function ReminderBadge({ status }: { status: ReminderStatus }): ReactElement {
  return <Badge tone={STATUS_TONES[status]}>{useTranslator().t(`calls.statuses.${status}`)}</Badge>
}

export function CallBadge({ type }: { type: CallType }): ReactElement {
  return (
    <Badge tone={type === 'answered' ? 'good' : 'warn'}>{useTranslator().t(`calls.types.${type}`)}</Badge>
  )
}

export function VerdictBadge({ verdict }: { verdict: InspectionVerdict | null }): ReactElement {
  const tones = { none: 'plain', passed: 'good', failed: 'bad' } as const
  return (
    <Badge tone={tones[verdict ?? 'none']}>
      {useTranslator().t(`calls.inspection.verdicts.${verdict ?? 'none'}`)}
    </Badge>
  )
}

export function When({ at }: { at: number }): ReactElement {
  return <span className="digits">{useTranslator().dateTime(at)}</span>
}

export function orderLinkOf(row: {
  order_id: string | null
  order_number: string | null
}): ReactElement | null {
  if (!row.order_id || !row.order_number) return null
  return (
    <PageLink to={orderLink(row.order_id)}>
      <DocumentNumber number={row.order_number} />
    </PageLink>
  )
}

export function customerLinkOf(row: {
  customer_id: string | null
  customer_name: string
  phone: string
}): ReactElement | null {
  if (!row.customer_id) return null
  return (
    <PageLink to={`${Route.Customers}?open=${row.customer_id}`}>{row.customer_name || row.phone}</PageLink>
  )
}

interface CountedTabsProps<Id extends string | number> {
  tabs: readonly Id[]
  value: Id
  counts: readonly { tab: Id; count: number }[] | undefined
  titleOf(tab: NoInfer<Id>): string
  onChange(tab: NoInfer<Id>): void
}

export function CountedTabs<Id extends string | number>(props: CountedTabsProps<Id>): ReactElement {
  const { tabs, value, counts, titleOf, onChange } = props
  const { quantity } = useTranslator()
  return (
    <Tabs
      id="list"
      className="list-tabs"
      animate={false}
      selectedTabId={value}
      onChange={(id) => onChange(id as Id)}
    >
      {tabs.map((id) => (
        <Tab
          key={id}
          id={id}
          title={titleOf(id)}
          tagContent={quantity(counts?.find(({ tab }) => tab === id)?.count ?? 0)}
          tagProps={{ round: true }}
        />
      ))}
    </Tabs>
  )
}

interface FilterChoiceProps<Value> {
  label: string
  /** Undefined leaves the list whole. */
  value: Value | undefined
  choices: readonly Choice<Value>[]
  onChange(value: Value | undefined): void
}

export function FilterChoice<Value>({
  label,
  value,
  choices,
  onChange,
}: FilterChoiceProps<Value>): ReactElement {
  const { t } = useTranslator()
  const all = { value: undefined, label: value === undefined ? label : t('calls.any') }
  const offered = [all, ...choices]
  return (
    <HTMLSelect
      aria-label={label}
      value={String(value)}
      options={offered.map((choice) => ({ value: String(choice.value), label: choice.label }))}
      onChange={({ target }) => onChange(offered[target.selectedIndex]?.value)}
    />
  )
}

const REFRESH_MS = 30_000

/** For a list that changes with the clock, and not only with its rows. */
export function useRefreshedByClock(name: CallName): void {
  useEffect(() => {
    const timer = setInterval(() => queryClient.invalidateQueries({ queryKey: [name] }), REFRESH_MS)
    return () => clearInterval(timer)
  }, [name])
}
