import { DEFAULT_LANGUAGE, isLanguage } from '@shared/locales'
import { createTranslator, type Translator } from '@shared/translator'
import { create } from 'zustand'

const STORAGE_KEY = 'language'
/** Remembered, so that a shop which cannot be opened says why in its own language. */
const lastLanguage = localStorage.getItem(STORAGE_KEY) ?? ''

/** Words and figures in the shop's language and formats. Outside components: `useTranslator.getState()`. */
export const useTranslator = create<Translator>(() =>
  createTranslator(isLanguage(lastLanguage) ? lastLanguage : DEFAULT_LANGUAGE),
)

export function setTranslator(translator: Translator): void {
  localStorage.setItem(STORAGE_KEY, translator.language)
  document.documentElement.lang = translator.language
  useTranslator.setState(translator, true)
}
