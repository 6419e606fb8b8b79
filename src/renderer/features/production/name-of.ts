import type { VariationView } from '@core/catalog/views'

export function nameOf({ product_name, name }: VariationView): string {
  return [product_name, name].filter(Boolean).join(' · ')
}
