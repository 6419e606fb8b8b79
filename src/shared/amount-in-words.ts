import { doReadNumber, ReadingConfig } from 'read-vietnamese-number'
import type { Language } from './locales'
import type { MoneyFormat } from './money'

const BELOW_TWENTY =
  'zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen'.split(
    ' ',
  )
const TENS = 'twenty thirty forty fifty sixty seventy eighty ninety'.split(' ')
const SCALES = [
  [1e12, 'trillion'],
  [1e9, 'billion'],
  [1e6, 'million'],
  [1e3, 'thousand'],
  [100, 'hundred'],
] as const

function inEnglish(whole: number): string {
  for (const [size, name] of SCALES) {
    if (whole < size) continue
    const rest = whole % size
    return `${inEnglish((whole - rest) / size)} ${name}${rest ? ` ${inEnglish(rest)}` : ''}`
  }
  if (whole < 20) return BELOW_TWENTY[whole] ?? ''
  return `${TENS[Math.floor(whole / 10) - 2]}${whole % 10 ? `-${BELOW_TWENTY[whole % 10]}` : ''}`
}

function inVietnamese(whole: number): string {
  const config = new ReadingConfig()
  config.unit = []
  // Invoices and banks spell it "tỷ".
  config.units = [[], ['nghìn'], ['triệu'], ['tỷ']]
  return doReadNumber(String(whole), config)
}

const WORDING: Record<Language, { read(whole: number): string; minus: string; and: string; dong: string }> = {
  vi: { read: inVietnamese, minus: 'âm', and: 'và', dong: 'đồng' },
  en: { read: inEnglish, minus: 'minus', and: 'and', dong: 'dong' },
}

function currencyName(currency: string, language: Language, isOne: boolean): string {
  if (currency === 'VND') return WORDING[language].dong
  const format = new Intl.NumberFormat(language, {
    style: 'currency',
    currency,
    currencyDisplay: 'name',
    maximumFractionDigits: 0,
  })
  const name = format.formatToParts(isOne ? 1 : 2).find((part) => part.type === 'currency')?.value ?? currency
  return language === 'vi' && name !== currency ? name.charAt(0).toLowerCase() + name.slice(1) : name
}

/** As an invoice writes it. Cents are a fraction, as on a cheque, since each currency names them differently. */
export function amountInWords(
  amount: number,
  format: Pick<MoneyFormat, 'currency' | 'decimals'>,
  language: Language,
): string {
  const { read, minus, and } = WORDING[language]
  const unit = 10 ** format.decimals
  const size = Math.abs(amount)
  const cents = size % unit
  const words = [
    amount < 0 && minus,
    read((size - cents) / unit),
    cents > 0 && `${and} ${String(cents).padStart(format.decimals, '0')}/${unit}`,
    currencyName(format.currency, language, size === unit),
  ]
    .filter(Boolean)
    .join(' ')
  return words.charAt(0).toUpperCase() + words.slice(1)
}
