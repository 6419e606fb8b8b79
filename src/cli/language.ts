import { isLanguage, type Language } from '@shared/locales'
import { createTranslator } from '@shared/translator'

function asLanguage(setting: string | undefined): Language | undefined {
  const code = setting?.slice(0, 2) ?? ''
  return isLanguage(code) ? code : undefined
}

/** Overrides the shop's language, for a script that reads messages. */
export const chosenLanguage = asLanguage(process.env.SAMPAN_LANGUAGE)

/** For help, and for whatever is said before a shop is open. */
export const terminal = createTranslator(chosenLanguage ?? asLanguage(process.env.LANG) ?? 'en')
