import { z } from 'zod'

export function isEmail(text: string): boolean {
  return z.regexes.email.test(text)
}

export function isWebUrl(text: string): boolean {
  return /^https?:\/\/\S+$/i.test(text) && URL.canParse(text)
}
