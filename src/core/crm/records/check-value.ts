import { MAX_ADDRESS_LENGTH } from '@shared/address'
import { unique } from '@shared/collections'
import { isEmail, isWebUrl } from '@shared/contact'
import { fitsField } from '@shared/crm/convert'
import {
  FieldType,
  isEmptyValue,
  isManyChoices,
  kindOf,
  MAX_FILE_BYTES,
  MAX_LIST_ITEMS,
  type Value,
} from '@shared/crm/fields'
import { choiceOf } from '@shared/crm/value-text'
import { seesListed } from '@shared/departments'
import { fieldRefusal, type MessageParams, type Refusal } from '@shared/failure'
import type { MessageKey } from '@shared/locales'
import { z } from 'zod'
import { Address, Code, Id, Name, says, text } from '../../engine/fields'
import { typedPhone } from '../../shop/typed-phone'
import { isLikelyInstant } from '../reading/computed'
import type { KnownField } from '../schema'
import type { Sight } from '../sight'

const LONGEST_LINE = 500
const LONGEST_URL = 2000
const LONGEST_PARAGRAPH = 10_000

const NewFile = z.strictObject({
  name: Name,
  base64: z
    .base64()
    .min(1)
    .max((MAX_FILE_BYTES / 3) * 4, says('crm.errors.fileTooLarge')),
})
/** A file that the record has already is named by its id. */
const GivenFile = z.union([z.strictObject({ id: Id }), NewFile])
export type GivenFile = z.output<typeof GivenFile>

export const GivenValue = z.union([
  z.null(),
  z.boolean(),
  z.number(),
  text(LONGEST_PARAGRAPH),
  z.array(text(LONGEST_LINE)).max(MAX_LIST_ITEMS),
  z.array(GivenFile).max(20),
  z.strictObject({
    full_address: text(MAX_ADDRESS_LENGTH),
    shipping_address: Address.nullable().default(null),
  }),
])
export type GivenValue = z.output<typeof GivenValue>

/** By field. A field that is not named stays as it is, and null empties one. */
export const GivenValues = z.record(Code, GivenValue)
export type GivenValues = z.output<typeof GivenValues>

export function valueRefusal(field: KnownField, code: MessageKey, params?: MessageParams): Refusal {
  return fieldRefusal(`values.${field.id}`, code, { field: field.name, ...params })
}

export function textsIn(field: KnownField, given: GivenValue): string[] {
  const items: unknown[] = [given ?? []].flat()
  if (!items.every((item) => typeof item === 'string')) throw valueRefusal(field, 'crm.errors.wrongKind')
  return unique(items.filter(Boolean))
}

function checkText(field: KnownField, given: string, { schema }: Sight): Value {
  if (field.type === FieldType.Paragraph) return given
  const limit = field.type === FieldType.Url ? LONGEST_URL : LONGEST_LINE
  if (given.length > limit) throw valueRefusal(field, 'errors.tooLong', { limit })
  if (field.type === FieldType.Phone) return typedPhone(given, schema.shop, `values.${field.id}`) || null
  if (field.type === FieldType.Email && !isEmail(given)) throw valueRefusal(field, 'crm.errors.notEmail')
  if (field.type === FieldType.Url && !isWebUrl(given)) throw valueRefusal(field, 'crm.errors.notUrl')
  if (field.type === FieldType.Address) return { full_address: given, shipping_address: null }
  return given.replace(/\s*\n\s*/g, ' ')
}

function checkFigure(field: KnownField, given: number): number {
  if (kindOf(field) === 'date') {
    if (!Number.isInteger(given) || !isLikelyInstant(given)) throw valueRefusal(field, 'crm.errors.notDate')
  } else if (!fitsField(field, given)) {
    if (field.type === FieldType.Rating)
      throw valueRefusal(field, 'crm.errors.notRating', { max: field.settings.max })
    throw valueRefusal(
      field,
      field.type === FieldType.Progress ? 'crm.errors.notProgress' : 'crm.errors.notFigure',
    )
  }
  return given
}

/** A choice that is no longer offered may stay, and so do the tags that the user's department does not see. */
function checkChoices(field: KnownField, given: GivenValue, before: Value, { actor }: Sight): Value {
  const [ids, held] = [textsIn(field, given), textsIn(field, before as GivenValue)]
  const isSeen = (id: string): boolean => field.type !== FieldType.Tags || seesListed(actor, 'tags', id)
  const isOffered = (id: string): boolean => choiceOf(field.choices, id)?.is_removed === false && isSeen(id)
  if (!ids.every((id) => held.includes(id) || isOffered(id))) throw valueRefusal(field, 'crm.errors.noChoice')
  if (isManyChoices(field.type)) return unique([...ids, ...held.filter((id) => !isSeen(id))])
  if (ids.length > 1) throw valueRefusal(field, 'crm.errors.onlyOne')
  return ids[0] ?? null
}

/** The form in which a value is stored. Links and files, which need the shop's rows, are checked where they are written. */
export function checkValue(field: KnownField, given: GivenValue, before: Value, sight: Sight): Value {
  const kind = kindOf(field)
  if (kind === 'choice') return checkChoices(field, given, before, sight)
  if (isEmptyValue(given as Value)) return null
  if (field.type === FieldType.ManyValues) return textsIn(field, given)
  if (kind === 'text' && typeof given === 'string') return checkText(field, given, sight)
  if ((kind === 'number' || kind === 'date') && typeof given === 'number') return checkFigure(field, given)
  if (kind === 'boolean' && typeof given === 'boolean') return given
  if (field.type === FieldType.Address && typeof given === 'object' && !Array.isArray(given)) return given
  throw valueRefusal(field, 'crm.errors.wrongKind')
}
