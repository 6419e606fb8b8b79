import { fold } from '@shared/text'
import { takePhones } from './phones'
import { LABEL } from './words'

const COURTESIES = 'shop oi a nhe nha cam on em minh da vang ok'

function wordsOf(text: string): string[] {
  return fold(text).match(/[\p{L}\p{M}\d]+/gu) ?? []
}

/** The lines of a message that say more than the buyer's name, phone and address, as they were written. */
export function remarksIn(
  message: string,
  found: { name: string; phone: string; full_address: string },
  dialCodes: readonly string[],
): string {
  const known = new Set(wordsOf(`${found.name} ${found.full_address} ${COURTESIES}`))
  const saysMore = (line: string): boolean => {
    const { phones, rest } = takePhones(line, dialCodes)
    return (
      phones.some((phone) => phone !== found.phone) ||
      wordsOf(rest.replace(LABEL, ' ')).some((word) => !known.has(word))
    )
  }
  return message
    .split('\n')
    .map((line) => line.trim())
    .filter(saysMore)
    .join('\n')
}
