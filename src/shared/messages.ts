import { parsePhoneNumberFromString } from 'libphonenumber-js/min'
import { isEmail } from './contact'
import { isAllDigits, normalizePhone } from './phone'
import type { Translate } from './translator'

export const MESSAGE_CHANNELS = ['sms', 'mail'] as const
export type MessageChannel = (typeof MESSAGE_CHANNELS)[number]

/** A chat's message goes through the inbox, into the buyer's own conversation. */
export const TEMPLATE_CHANNELS = [...MESSAGE_CHANNELS, 'chat'] as const
export type TemplateChannel = (typeof TEMPLATE_CHANNELS)[number]

/** `sent` is all that mail ever gets. An `unsure` one may have gone out, and its service cannot be asked. */
export const MESSAGE_STATES = ['queued', 'sent', 'delivered', 'undelivered', 'failed', 'unsure'] as const
export type MessageState = (typeof MESSAGE_STATES)[number]

export const LONGEST_BODY: Record<TemplateChannel, number> = { sms: 1600, mail: 10_000, chat: 2000 }

/** A number with its dial code, taken from the first of the shop's countries in which it is valid. */
export function internationalPhone(phone: string, dialCodes: readonly string[]): string | undefined {
  const stored = normalizePhone(phone, dialCodes)
  const candidates = isAllDigits(stored)
    ? dialCodes.map((code) => `+${code}${stored.replace(/^0/, '')}`)
    : [stored]
  const numbers = candidates.map((one) => (/^\+\d+$/.test(one) ? parsePhoneNumberFromString(one) : undefined))
  return numbers.find((number) => number?.isValid())?.number
}

/** A marketplace's masked phone is no recipient. */
export function isRecipient(
  channel: MessageChannel,
  recipient: string,
  dialCodes: readonly string[],
): boolean {
  return channel === 'mail' ? isEmail(recipient) : internationalPhone(recipient, dialCodes) !== undefined
}

/** One accented letter makes a whole SMS cost more than twice as much. */
export function withoutAccents(words: string): string {
  return words
    .normalize('NFD')
    .replace(/[\u0300-\u036f]/g, '')
    .replace(/[đ₫]/g, 'd')
    .replace(/Đ/g, 'D')
    .replace(/[\u00a0\u202f]/g, ' ')
    .replace(/[·–—]/g, '-')
    .replace(/[“”]/g, '"')
    .replace(/[‘’]/g, "'")
    .normalize('NFC')
}

/** GSM 03.38's alphabet, and the characters that take two places in it. */
const GSM = /^[\n\r -_a-~£¥èéùìòÇØøÅåΔΦΓΛΩΠΨΣΘΞÆæßÉ¤¡ÄÖÑÜ§¿äöñüà€]*$/
const GSM_DOUBLE = /[\^{}\\[~\]|€]/g

/** How many messages a carrier charges for. */
export function smsParts(body: string): number {
  const isGsm = GSM.test(body)
  const length = body.length + (isGsm ? (body.match(GSM_DOUBLE)?.length ?? 0) : 0)
  const [alone, joined] = isGsm ? [160, 153] : [70, 67]
  return length <= alone ? 1 : Math.ceil(length / joined)
}

interface Outcome {
  state: MessageState
  problem: string | null
  detail: string
  connection_name: string | null
}

/** Why a message did not arrive, or may not have. Empty if nothing went wrong. */
export function troubleOf({ state, problem, detail, connection_name }: Outcome, t: Translate): string {
  if (state !== 'failed' && state !== 'unsure' && state !== 'undelivered') return ''
  if (problem === 'tooLate') return t('messages.troubles.tooLate')
  const reason = state === 'failed' && connection_name === null && !problem ? 'disconnected' : state
  return [t(`messages.troubles.${reason}`), detail && `(${detail})`].filter(Boolean).join(' ')
}
