import { entriesOf, instantOf, isLost, total, withId } from './entries'
import { figuresOf } from './figures'
import { clockOf, groupsOf, UNSHARED } from './groups'

const within = (value, { min = -Infinity, max = Infinity }) => value >= min && value <= max
const matches = (match, tests) =>
  ({ any: tests.some(Boolean), all: tests.every(Boolean), none: !tests.some(Boolean) })[match]

const isAmong = ({ groups }, [grouping, keys]) =>
  (groups[grouping] ?? [UNSHARED]).some((key) => keys.includes(key))

function successRate(rows, customerId) {
  const own = rows.orders.filter((order) => customerId && order.customer_id === customerId)
  const delivered = own.filter((order) => [3, 16, 15].includes(order.status) && !order.exchange_return_id)
  const refused = own.filter((order) => [4, 5].includes(order.status) && !isLost(rows, order))
  return Math.round((100 * delivered.length) / (delivered.length + refused.length))
}

/** Each says whether an entry passes. Only the first can tell of ad spend. */
const CRITERIA = {
  sources: ({ chosen, exclude = false }, { order, ad }) => {
    const { source, account } = order ?? ad
    const isChosen = (one) =>
      one === 'no-source'
        ? source === null
        : one.source === source && (!one.account || one.account === account)
    return chosen.some(isChosen) !== exclude
  },
  carriers: (keys, { groups }) => keys.includes(groups['Order.partner_id'][0]),
  shipment_states: (states, { groups }) => states.includes(groups['Order.partner_status'][0]),
  tags: ({ ids, match }, { groups }) =>
    matches(
      match,
      ids.map((id) => groups['Order.tag'].includes(id)),
    ),
  assignees: (ids, { order }) => ids.includes(order.assignee_id ?? 'nobody'),
  marketers: (ids, { order }) => ids.includes(order.marketer_id ?? 'nobody'),
  creators: (ids, { order }) => ids.includes(order.created_by),
  warehouses: (ids, { order }) => ids.includes(order.warehouse_id),
  pieces: (range, { lines }) => within(total(lines, (line) => line.quantity_milli) / 1000, range),
  success_rate: (range, { order }, rows) => within(successRate(rows, order.customer_id), range),
  attributes: ({ chosen, match, count }, { line }, rows) => {
    const own = JSON.parse(withId(rows.variations, line.variation_id).attributes)
    const tests = chosen.map(({ name, value }) => own.some((one) => one.name === name && one.value === value))
    return matches(match, count === undefined ? tests : [...tests, own.length === count])
  },
}

/** Answers reports as the manual words them, by going through every line each time. */
export function naiveReports(rows) {
  const entries = entriesOf(rows)
  const clock = clockOf(rows.shop[0].timezone)
  const placings = new Map()

  function placed(basis, role) {
    const place = (entry) => {
      const instant = entry.ad ? null : instantOf(entry, basis)
      if (instant === undefined) return []
      const when = entry.ad ? { day: entry.ad.business_date } : clock(instant)
      return { ...entry, day: when.day, groups: groupsOf(rows, entry, when, role) }
    }
    if (!placings.has(basis + role)) placings.set(basis + role, entries.flatMap(place))
    return placings.get(basis + role)
  }

  function chosen({
    from = '0',
    to = '9',
    basis = 'created',
    staff_role = 'seller',
    filters = {},
    except = {},
    criteria = {},
  }) {
    return placed(basis, staff_role).filter(
      (entry) =>
        entry.day >= from &&
        entry.day <= to &&
        Object.entries(filters).every((groups) => isAmong(entry, groups)) &&
        !Object.entries(except).some((groups) => isAmong(entry, groups)) &&
        Object.entries(criteria).every(
          ([name, value]) => (!entry.ad || name === 'sources') && CRITERIA[name](value, entry, rows),
        ),
    )
  }

  /** `rows` goes by a row's key, or its two keys with ` & ` between. */
  function report({ group_by, then_by = undefined, ...scope }) {
    const counted = chosen(scope)
    const keysOf = ({ groups }, grouping) =>
      (groups[grouping] ?? [UNSHARED]).filter((key) => scope.filters?.[grouping]?.includes(key) ?? true)
    const members = new Map()
    for (const entry of counted) {
      const keys = keysOf(entry, group_by).flatMap((key) =>
        then_by ? keysOf(entry, then_by).map((second) => `${key} & ${second}`) : key,
      )
      for (const key of keys) members.set(key, [...(members.get(key) ?? []), entry])
    }
    const totals = figuresOf(counted)
    return { totals, rows: new Map([...members].map(([key, own]) => [key, figuresOf(own, totals)])) }
  }
  return report
}
