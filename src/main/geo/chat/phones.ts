import { isUsualPhone, normalizePhone } from '@shared/phone'

/** A letter O is often typed for the leading zero. */
const DIGIT_RUN = /(?:(?<!\p{L})[oO](?=\d{2})|\(?\+?(?=\d))[\d ().-]*\d/gu

function phoneAtStart(
  text: string,
  dialCodes: readonly string[],
  isAlone: boolean,
): [string, number] | undefined {
  const ends = [...text.matchAll(/\d+/g)].map((group) => group.index + group[0].length)
  for (const end of ends.reverse()) {
    const written = text.slice(0, end).replace(/^o/i, '0')
    const digits = written.replace(/[^\d+]/g, '')
    const hasPrefix = ['0', '+', ...dialCodes].some((prefix) => digits.startsWith(prefix))
    // Without its zero, only an unbroken number is told from a price.
    if (!hasPrefix && !(isAlone && /^\d+$/.test(written))) continue
    const phone = normalizePhone(written, dialCodes)
    if (isUsualPhone(phone, dialCodes)) return [phone, end]
  }
  return undefined
}

/** Takes the phone numbers out of a message, leaving a line break for each. A house number may stand beside one. */
export function takePhones(
  message: string,
  dialCodes: readonly string[],
): { phones: string[]; rest: string } {
  const phones: string[] = []
  const takeFrom = (run: string): string => {
    for (const { index } of run.matchAll(/\(?[+oO]?\d+/g)) {
      const [phone, length] = phoneAtStart(run.slice(index, index + 24), dialCodes, index === 0) ?? []
      if (!phone || !length) continue
      phones.push(phone)
      return `${run.slice(0, index)}\n${takeFrom(run.slice(index + length))}`
    }
    // A number with a digit too few or too many is still the phone; its field warns about it.
    const [odd] = /(?<![\d.])(0|\+)\d{8,13}(?!\d)/.exec(run) ?? []
    if (!odd) return run
    phones.push(normalizePhone(odd, dialCodes))
    return run.replace(odd, '\n')
  }
  const rest = message.replace(DIGIT_RUN, takeFrom)
  return {
    phones: phones.sort((a, b) => Number(isUsualPhone(b, dialCodes)) - Number(isUsualPhone(a, dialCodes))),
    rest,
  }
}
