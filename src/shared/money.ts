import { formatDecimal, parseDecimal, type Separators } from './decimal'

/** How a shop counts and writes money. Amounts everywhere are integers in its smallest unit. */
export interface MoneyFormat extends Separators {
  currency: string
  /** 0 where amounts are stored as they are, 2 where they are stored times 100. */
  decimals: number
}

/** Keeps any sum of a shop's amounts well inside JavaScript's exact integers. */
export const MAX_AMOUNT = 1_000_000_000_000

const codes = (list: string): Set<string> => new Set(list.split(' '))
const WITHOUT_MINOR_UNIT = codes('VND TWD LAK PHP MMK JPY INR COP IDR CLP PYG')
const SYMBOL_FIRST = codes('TWD USD JPY PHP IDR COP KRW CNY GBP EUR AUD CAD RUB INR CHF SGD BRL MXN GTQ')
const DECIMAL_POINT = codes('USD TWD JPY PHP THB MYR IDR INR AUD BRL MXN GTQ')
const SHOWN_WHOLE = codes('IDR KRW THB KHR BDT KPW MNT MYR')

export function defaultMoneyFormat(currency: string): MoneyFormat {
  const usesPoint = DECIMAL_POINT.has(currency)
  return {
    currency,
    decimals: WITHOUT_MINOR_UNIT.has(currency) ? 0 : 2,
    decimal_separator: usesPoint ? '.' : ',',
    group_separator: usesPoint ? ',' : '.',
  }
}

export function isCurrency(code: string): boolean {
  return Intl.supportedValuesOf('currency').includes(code)
}

const symbols = new Map<string, string>()

export function currencySymbol(currency: string): string {
  let symbol = symbols.get(currency)
  if (symbol === undefined) {
    const format = new Intl.NumberFormat('en', {
      style: 'currency',
      currency,
      currencyDisplay: 'narrowSymbol',
    })
    symbol = format.formatToParts(0).find((part) => part.type === 'currency')?.value ?? currency
    symbols.set(currency, symbol)
  }
  return symbol
}

/** The amount without its symbol, for columns and inputs. */
export function formatAmount(amount: number, format: MoneyFormat): string {
  const zeros = SHOWN_WHOLE.has(format.currency) ? 'drop-if-whole' : 'keep'
  return formatDecimal(amount, format, format.decimals, zeros)
}

export function formatMoney(amount: number, format: MoneyFormat): string {
  const symbol = currencySymbol(format.currency)
  if (!SYMBOL_FIRST.has(format.currency)) return `${formatAmount(amount, format)}\u00a0${symbol}`
  return `${amount < 0 ? '-' : ''}${symbol}${formatAmount(Math.abs(amount), format)}`
}

const SHORTHAND = /^(-?[\d.,]+)\s*(?:(k)|tr(?:iệu|ieu)?)(?:\s*(\d{1,3})k?)?$/i

/** Đồng as people write them in chat: `30k`, `1,5tr`, and `1tr2` for 1,200,000. */
function parseShorthand(text: string, format: MoneyFormat): number | null {
  const [, figures, isThousands, tail] = SHORTHAND.exec(text) ?? []
  if (!figures) return null
  const places = (isThousands ? 3 : 6) + format.decimals
  const { group_separator } = format
  // A mark before three digits groups them in "1.200k". Elsewhere it could be either, and is refused.
  const isGrouped =
    isThousands && !tail && /^-?\d{1,3}( \d{3})+$/.test(figures.replaceAll(group_separator, ' '))
  if (!isGrouped && !(tail ? /^-?\d+$/ : /^-?\d+([.,]\d{1,2})?$/).test(figures)) return null
  // "1tr50k" is fifty thousand more, where "1tr5" is five hundred thousand more.
  const fraction = /k$/i.test(text) && !isThousands ? tail?.padStart(3, '0') : tail
  const plain = isGrouped ? figures.replaceAll(group_separator, '') : figures.replace(',', '.')
  const parsed = parseDecimal(
    fraction ? `${plain}.${fraction}` : plain,
    { decimal_separator: '.', group_separator: '' },
    places,
  )
  return parsed && Math.abs(parsed.value) <= MAX_AMOUNT ? parsed.value : null
}

/** Reads a typed amount; null if it is not one, or is finer than the shop counts. */
export function parseAmount(text: string, format: MoneyFormat): number | null {
  const figures = text.replace(currencySymbol(format.currency), '').trim()
  if (format.currency === 'VND' && /[kt]/i.test(figures)) return parseShorthand(figures, format)
  // Even zeros are refused there: "185,000" đồng is more likely the wrong separator than 185.
  const decimals = figures.split(format.decimal_separator)[1] ?? ''
  const parsed = decimals.length <= format.decimals ? parseDecimal(figures, format, format.decimals) : null
  return parsed && Math.abs(parsed.value) <= MAX_AMOUNT ? parsed.value : null
}

/** The amount in whole currency units, for spreadsheet cells and chart axes. */
export function toMajorUnits(amount: number, format: MoneyFormat): number {
  return amount / 10 ** format.decimals
}
