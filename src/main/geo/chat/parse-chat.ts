import { type AddressFields, MAX_ADDRESS_LENGTH, VIETNAM } from '@shared/address'
import { DEFAULT_DIAL_CODE } from '@shared/countries'
import { fold } from '@shared/text'
import { splitAddress } from '../addresses'
import { gazetteerOf } from '../lists/countries'
import { readAbroad } from '../reading/abroad'
import { type Span, trimPunctuation } from '../reading/line'
import { readVietnamese } from '../reading/vietnamese'
import { takePhones } from './phones'
import { remarksIn } from './remarks'
import { DIRECTIONS, FAMILY_NAME, FOR_WHOM, LABEL, POLITE_ENDING, STREET_START, TALK } from './words'

export interface ChatDetails extends AddressFields {
  name: string
  phone: string
  /** What else it says, such as when to deliver. */
  remarks: string
}

/** A line or sentence of the message, with what the label before it promised. */
interface Passage {
  label?: string
  text: string
}

interface Places extends Span {
  score: number
}

const MOST_ADDRESS_LINES = 4
const MOST_NAME_WORDS = 5
const LABEL_GAIN = 3
/** A sentence ends after a whole word; "P. 5" and "Tp. Huế" go on. */
const PASSAGE_END = /[\n|!?]|(?<=\p{L}{4}|ạ|nhé|nha)\. |\p{Extended_Pictographic}\ufe0f?/u

function toPassages(message: string): Passage[] {
  const passages: Passage[] = []
  let label: string | undefined
  let from = 0
  const addUpTo = (end: number): void => {
    for (const part of message.slice(from, end).split(PASSAGE_END)) {
      const text = trimPunctuation(part.replace(/^[\s=*+•>)/]+/, ''))
      if (!text) continue
      passages.push({ label: label === 'phone' ? undefined : label, text })
      label = undefined
    }
  }
  for (const match of message.matchAll(LABEL)) {
    addUpTo(match.index)
    label = Object.entries(match.groups ?? {}).find(([, words]) => words)?.[0]
    from = match.index + match[0].length
  }
  addUpTo(message.length)
  return passages
}

async function findPlaces(text: string, country_code: string): Promise<Places | undefined> {
  if (text.length > MAX_ADDRESS_LENGTH) return undefined
  if (country_code === VIETNAM) {
    const [best] = await readVietnamese(text)
    return best && { start: best.span.start, end: Math.min(best.span.end, text.length), score: best.score }
  }
  const found = readAbroad(await gazetteerOf({ country_code, render_type: 'old' }), text)
  if (!found) return undefined
  const postcode = /^[ ,]*\d{4,6}\b/.exec(text.slice(found.span.end))?.[0] ?? ''
  return {
    start: found.span.start,
    end: found.span.end + postcode.length,
    score: found.span.end - found.span.start,
  }
}

function asName(text: string): string | undefined {
  const name = trimPunctuation(text.replace(FOR_WHOM, '').replace(POLITE_ENDING, ''))
  const isName = /^[\p{L}\p{M}' .]{1,60}$/u.test(name) && name.split(/ +/).length <= MOST_NAME_WORDS
  return isName && !TALK.test(name) ? name : undefined
}

/** Where the street starts in what precedes the places: after the last talk, at a house number or street word. */
function streetStart(head: string, isNameKnown: boolean): number {
  const talk = [...head.matchAll(new RegExp(TALK, 'giu'))].at(-1)
  const afterTalk = talk ? talk.index + talk[0].length : 0
  const street = [...head.matchAll(STREET_START)].find(({ index }) => index >= afterTalk)
  if (street && (talk || !isNameKnown)) return street.index
  if (!talk && isNameKnown) return 0
  // With no number to go by, a first piece that stands apart is the buyer.
  const pieceEnd = head.slice(afterTalk).search(/,| - /)
  if (pieceEnd < 0) return talk ? head.length : 0
  const isBuyer = talk || asName(head.slice(0, pieceEnd))
  return isBuyer ? afterTalk + pieceEnd : 0
}

function startsLikeStreet({ text }: Passage): boolean {
  return text.search(STREET_START) === 0 && !TALK.test(text)
}

const joined = (passages: readonly Passage[]): string => passages.map(({ text }) => text).join(', ')

/** The passages that name places best, with the lines of the street above them. */
async function findAddressLines(passages: Passage[], country: string): Promise<Span | undefined> {
  let best: (Span & { score: number }) | undefined
  for (const [start, first] of passages.entries()) {
    if (first.label === 'other') continue
    for (let end = start + 1; end <= Math.min(start + MOST_ADDRESS_LINES, passages.length); end++) {
      if (end > start + 1 && passages[end - 1]?.label) break
      const places = await findPlaces(joined(passages.slice(start, end)), country)
      if (!places || places.start > first.text.length) continue
      const score = places.score + (first.label === 'address' ? LABEL_GAIN : 0)
      if (!best || score > best.score) best = { start, end, score }
    }
  }
  const labelled = passages.findIndex(({ label }) => label === 'address')
  const start = best?.start ?? (labelled < 0 ? passages.findIndex(startsLikeStreet) : labelled)
  if (start < 0) return undefined
  const isUnderLabel = labelled >= 0 && start - labelled < MOST_ADDRESS_LINES
  const lines = { start, end: best?.end ?? start + 1 }
  for (const above of passages.slice(0, start).reverse()) {
    const belongs =
      above.label === 'address' || (isUnderLabel && lines.start > labelled) || startsLikeStreet(above)
    if (passages[lines.start]?.label || !belongs) break
    lines.start--
  }
  return lines
}

/** The address within its lines, and what else stood on them. */
async function cutAddress(
  lines: Passage[],
  country: string,
  isNameKnown: boolean,
): Promise<[string, ...string[]]> {
  const text = joined(lines)
  const places = await findPlaces(text, country)
  if (!places) return [text.replace(POLITE_ENDING, '')]
  const start = lines[0]?.label === 'address' ? 0 : streetStart(text.slice(0, places.start), isNameKnown)
  const tail = text.slice(places.end)
  const directions = DIRECTIONS.test(tail) ? (/^[\s,.-]*(\([^)]*\)?|[^,.]*)/.exec(tail)?.[0] ?? '') : ''
  const address = text.slice(start, places.end) + directions.replace(POLITE_ENDING, '')
  return [trimPunctuation(address), text.slice(0, start), tail.slice(directions.length)]
}

function namesIn(texts: readonly string[]): string[] {
  const likelihood = (name: string): number =>
    2 * Number(FAMILY_NAME.test(fold(name))) + Number(/^(\p{Lu}\S* ?)+$/u.test(name))
  return texts
    .flatMap((text) => text.split(/[,;(]| [-–] /))
    .flatMap((piece) => asName(piece) ?? [])
    .sort((a, b) => likelihood(b) - likelihood(a))
}

/** Finds who and where in a buyer's message. What is not found is empty. */
export async function parseChat(message: string, dialCodes: readonly string[]): Promise<ChatDetails> {
  const country = dialCodes[0] ?? DEFAULT_DIAL_CODE
  const { phones, rest } = takePhones(message, dialCodes)
  const passages = toPassages(rest)
  const nameLine = passages.find(({ label }) => label === 'name')
  const labelledName = nameLine && asName(nameLine.text.split(/[,;(\d]| [-–] /)[0] ?? '')
  if (nameLine && labelledName) {
    nameLine.text = trimPunctuation(
      nameLine.text.slice(nameLine.text.indexOf(labelledName) + labelledName.length),
    )
  }
  const { start, end } = (await findAddressLines(passages, country)) ?? { start: 0, end: 0 }
  const others = passages.toSpliced(start, end - start).filter(({ label }) => label !== 'other')
  const otherTexts = others.map(({ text }) => text)
  const isNameKnown = Boolean(labelledName) || namesIn(otherTexts).length > 0
  const [full_address, ...leftovers] = await cutAddress(passages.slice(start, end), country, isNameKnown)
  const found = {
    name: labelledName ?? namesIn([...otherTexts, ...leftovers])[0] ?? '',
    phone: phones[0] ?? '',
    full_address,
  }
  return {
    ...found,
    shipping_address: await splitAddress(full_address, country),
    remarks: remarksIn(message, found, dialCodes),
  }
}
