import type { Gs1Code } from '@shared/scanning/gs1'
import { type HeardScan, readable } from '@shared/scanning/scan'
import type { Translator } from '@shared/translator'
import { formatDay } from '../../app/days'

export type Fact = [name: string, value: string]

function stated(facts: readonly [string, string | null | undefined][]): Fact[] {
  return facts.filter((fact): fact is Fact => Boolean(fact[1]))
}

export function arrivalFacts({ port, keys, suffix, symbology }: HeardScan, { t }: Translator): Fact[] {
  return stated([
    [t('scanning.facts.source'), port ? t('scanning.facts.serial', { port }) : t('scanning.facts.keyboard')],
    [t('scanning.facts.layout'), keys && t(`scanning.layouts.${keys.layout}`)],
    [t('scanning.facts.typed'), keys && keys.layout !== 'us' ? readable(keys.typed) : null],
    [t('scanning.facts.suffix'), suffix ?? t('scanning.facts.noSuffix')],
    [t('scanning.facts.speed'), keys && t('scanning.facts.perKey', { gap: Math.round(keys.gap_ms) })],
    [t('scanning.facts.symbology'), symbology],
  ])
}

export function gs1Facts(gs1: Gs1Code, { t, quantity }: Translator): Fact[] {
  return stated([
    [t('scanning.facts.gtin'), gs1.gtin],
    [t('scanning.facts.lot'), gs1.lot],
    [t('scanning.facts.expiry'), gs1.expiry && formatDay(gs1.expiry)],
    [t('scanning.facts.serialNumber'), gs1.serial],
    [t('common.quantity'), gs1.quantity ? quantity(gs1.quantity) : null],
    [
      t('scanning.facts.weight'),
      gs1.weight_grams ? t('scanning.kilograms', { weight: quantity(gs1.weight_grams / 1000) }) : null,
    ],
  ])
}
