import { en } from './en'
import { vi } from './vi'

export const LANGUAGES = ['vi', 'en'] as const
export type Language = (typeof LANGUAGES)[number]
export const DEFAULT_LANGUAGE: Language = 'vi'

/** Each language by its own name. */
export const LANGUAGE_NAMES: Record<Language, string> = { vi: 'Tiếng Việt', en: 'English' }

type Messages = typeof vi

/** The type checker refuses a language that lacks one of the Vietnamese keys. */
export const LOCALES: Record<Language, Messages> = { vi, en }

type WithoutPlural<Key> = Key extends `${infer Base}_${'one' | 'other'}` ? Base : Key

type Paths<Tree> = {
  [Key in keyof Tree & (string | number)]: Tree[Key] extends string
    ? WithoutPlural<`${Key}`>
    : `${Key}.${Paths<Tree[Key]>}`
}[keyof Tree & (string | number)]

/** The dotted path of a text. One with `_one` and `_other` forms is named without them, and takes `count`. */
export type MessageKey = Paths<Messages>

export function isLanguage(code: string): code is Language {
  return LANGUAGES.some((language) => language === code)
}

export function isMessageKey(key: string): key is MessageKey {
  const text = key.split('.').reduce<unknown>((tree, part) => (tree as Record<string, unknown>)?.[part], vi)
  return typeof text === 'string'
}
