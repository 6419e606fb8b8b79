import { isValidPhoneNumber } from 'libphonenumber-js/min'

const NORTH_AMERICA = '1'
const VIETNAMESE_LANDLINE = /^02\d{9}$/
const SHORTEST_NATIONAL_NUMBER = 8

/**
 * The stored form of a phone number: national, with its leading 0. Only the shop's own dial codes are
 * removed, and only when a valid number remains. What cannot be understood is returned as written.
 */
export function normalizePhone(text: string, dialCodes: readonly string[]): string {
  const compact = text.replace(/[\s.\-()]/g, '')
  if (!/^\+?\d+$/.test(compact)) return compact
  const international = compact.replace(/^(\+|00)/, '')
  for (const code of dialCodes) {
    if (!international.startsWith(code)) continue
    const national = international.slice(code.length).replace(/^0/, '')
    if (national.length >= SHORTEST_NATIONAL_NUMBER && isValidPhoneNumber(`+${code}${national}`)) {
      return code === NORTH_AMERICA ? national : `0${national}`
    }
  }
  return /^[1-9]/.test(compact) && !dialCodes.includes(NORTH_AMERICA) ? `0${compact}` : compact
}

export function isAllDigits(phone: string): boolean {
  return /^\d+$/.test(phone)
}

export function isVietnamesePhone(phone: string): boolean {
  return /^(?=\d{9}$)(1[2689]|[35789])/.test(phone.replace(/^0/, ''))
}

/** Whether a normalised number looks like one of the shop's countries' own. Others deserve a warning. */
export function isUsualPhone(phone: string, dialCodes: readonly string[]): boolean {
  if (!isAllDigits(phone)) return false
  return dialCodes.some((code) =>
    code === '84'
      ? isVietnamesePhone(phone) || VIETNAMESE_LANDLINE.test(phone)
      : isValidPhoneNumber(`+${code}${phone.replace(/^0/, '')}`),
  )
}

export function maskPhone(phone: string, leading = 3, trailing = 3): string {
  const hidden = phone.length - leading - trailing
  if (hidden <= 0) return '*'.repeat(phone.length)
  return phone.slice(0, leading) + '*'.repeat(hidden) + phone.slice(leading + hidden)
}

const OPERATORS: Record<string, { lengths: number[]; prefixes: Record<string, string> }> = {
  '84': {
    lengths: [10],
    prefixes: {
      Viettel: '032 033 034 035 036 037 038 039 086 096 097 098',
      Mobifone: '070 076 077 078 079 089 090 093',
      Vinaphone: '081 082 083 084 085 088 091 094',
      Vietnamobile: '052 056 058 092',
      Gmobile: '059 099',
      'I-Telecom': '087',
      Wintel: '055',
    },
  },
  '855': {
    lengths: [9, 10],
    prefixes: {
      Cellcard: '011 012 014 017 061 076 077 078 079 085 089 092 095 099',
      Smart: '010 015 016 069 070 081 086 087 093 096 098',
      Metfone: '031 060 066 067 068 071 088 090 097',
      Qb: '013 080 083 084',
      Cootel: '038',
      Seatel: '018',
    },
  },
}

/** The mobile network that issued a Vietnamese or Cambodian number. */
export function phoneOperator(phone: string, dialCode: string): string | null {
  const [, writtenCode, rest] = /^\+(84|855)(.*)$/.exec(phone) ?? []
  const national = writtenCode ? `0${rest}` : phone
  const country = OPERATORS[writtenCode ?? dialCode]
  if (!country || !isAllDigits(national) || !country.lengths.includes(national.length)) return null
  const operator = Object.entries(country.prefixes).find(([, list]) => list.includes(national.slice(0, 3)))
  return operator?.[0] ?? null
}

/** The network of a stored number, in the first of the shop's countries that knows it. */
export function operatorOf(phone: string, dialCodes: readonly string[]): string | null {
  return dialCodes.map((code) => phoneOperator(phone, code)).find(Boolean) ?? null
}

export function operatorNames(dialCodes: readonly string[]): string[] {
  return dialCodes.flatMap((code) => Object.keys(OPERATORS[code]?.prefixes ?? {}))
}

/** All that decides a stored number's network, whichever countries the shop sells in: its prefix and length. */
export function phoneShape(phone: string): string {
  return phone && `${phone.slice(0, 3)}${phone.length}`
}

export function shapesOfOperator(operator: string, dialCodes: readonly string[]): string[] {
  const samples = dialCodes.flatMap((code) => {
    const { lengths = [], prefixes = {} } = OPERATORS[code] ?? {}
    const starts = Object.values(prefixes).flatMap((list) => list.split(' '))
    return starts.flatMap((start) => lengths.map((length) => start.padEnd(length, '0')))
  })
  return samples.filter((sample) => operatorOf(sample, dialCodes) === operator).map(phoneShape)
}
