import { unique } from '@shared/collections'
import { allCountries, countryDefaults } from '@shared/countries'
import { MINUTE_MS, wallClock } from '@shared/dates'
import type { Language } from '@shared/locales'
import type { Choice } from '../../ui/choice-fields'

function inOrder(choices: Choice<string>[], language: Language): Choice<string>[] {
  const collator = new Intl.Collator(language)
  return choices.sort((a, b) => collator.compare(a.label, b.label))
}

/** By region, because countries can share a dial code. */
export function countryChoices(language: Language): Choice<string>[] {
  const names = new Intl.DisplayNames(language, { type: 'region' })
  const choices = allCountries().map(({ region, dialCode }) => ({
    value: region,
    label: `${names.of(region)} (+${dialCode})`,
  }))
  return inOrder(choices, language)
}

export function currencyLabel(currency: string, language: Language): string {
  return `${currency} · ${new Intl.DisplayNames(language, { type: 'currency' }).of(currency)}`
}

export function currencyChoices(language: Language): Choice<string>[] {
  return Intl.supportedValuesOf('currency').map((value) => ({ value, label: currencyLabel(value, language) }))
}

function offsetMinutes(zone: string): number {
  const now = Date.now()
  return Math.round((wallClock(now, zone).getTime() - now) / MINUTE_MS)
}

export function zoneLabel(zone: string): string {
  const minutes = offsetMinutes(zone)
  const clock = new Date(Math.abs(minutes) * MINUTE_MS).toISOString().slice(11, 16)
  return `(UTC${minutes < 0 ? '−' : '+'}${clock}) ${zone.replaceAll('_', ' ')}`
}

/** From west to east. The browser lists some zones by former names, such as Saigon, which give way to ours. */
export function zoneChoices(): Choice<string>[] {
  const usual = unique(allCountries().flatMap(({ dialCode }) => countryDefaults(dialCode)?.timezone ?? []))
  const listedAs = new Set(
    usual.map((timeZone) => new Intl.DateTimeFormat('en', { timeZone }).resolvedOptions().timeZone),
  )
  const others = Intl.supportedValuesOf('timeZone').filter((zone) => !listedAs.has(zone))
  return unique([...usual, ...others, 'UTC'])
    .map((value) => ({ value, offset: offsetMinutes(value) }))
    .sort((a, b) => a.offset - b.offset || a.value.localeCompare(b.value))
    .map(({ value }) => ({ value, label: zoneLabel(value) }))
}

export function dialCodeOf(region: string): string | undefined {
  return allCountries().find((country) => country.region === region)?.dialCode
}

function zonesOf(region: string): string[] {
  // Chromium has this method; TypeScript's library does not list it yet.
  const locale: Intl.Locale & { getTimeZones?(): string[] } = new Intl.Locale('und', { region })
  return locale.getTimeZones?.() ?? []
}

/** What a country most likely uses. What is not known is empty, so that it must be chosen. */
export function defaultsOf(region: string): { currency: string; timezone: string } {
  const known = countryDefaults(dialCodeOf(region) ?? '')
  if (known?.region === region) return known
  const [timezone = '', ...more] = zonesOf(region)
  const computerZone = new Intl.DateTimeFormat().resolvedOptions().timeZone
  return { currency: '', timezone: more.includes(computerZone) ? computerZone : timezone }
}
