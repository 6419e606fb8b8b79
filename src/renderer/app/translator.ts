import { DEFAULT_LANGUAGE } from '@shared/locales'
import { createTranslator, type Translator } from '@shared/translator'
import { create } from 'zustand'

/** Words and figures in the shop's language and formats. Outside components: `useTranslator.getState()`. */
export const useTranslator = create<Translator>(() => createTranslator(DEFAULT_LANGUAGE))

export function setTranslator(translator: Translator): void {
  document.documentElement.lang = translator.language
  useTranslator.setState(translator, true)
}
