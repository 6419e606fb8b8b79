import type { AttributeValues } from '@shared/catalog/generate'
import { Can } from '@shared/permissions'
import { codeKey } from '@shared/text'
import { query } from '../engine/entries'
import { NoInput } from '../engine/fields'
import { readSettings } from '../shop/settings'
import type { Attribute } from './tables'

/** The shop's own suggestions first, then what its variations use, the commonest first. */
export const suggestAttributes = query({
  name: 'catalog.attributeSuggestions',
  needs: Can.ManageProducts,
  reads: ['variations', 'shop_settings'],
  input: NoInput,
  async run(db): Promise<AttributeValues[]> {
    const { suggest_product_attributes } = await readSettings(db)
    const used = await db
      .selectFrom('variations')
      .select('attributes')
      .groupBy('attributes')
      .orderBy((row) => row.fn.countAll(), 'desc')
      .orderBy((row) => row.fn.min('display_id'))
      .orderBy('attributes')
      .execute()
    const known = new Map<string, { name: string; values: Map<string, string> }>()
    function learn(name: string, values: readonly string[]): void {
      const attribute = known.get(codeKey(name)) ?? { name, values: new Map<string, string>() }
      known.set(codeKey(name), attribute)
      for (const value of values)
        if (!attribute.values.has(codeKey(value))) attribute.values.set(codeKey(value), value)
    }
    for (const { name, values } of suggest_product_attributes) learn(name, values)
    for (const { name, value } of used.flatMap((row): Attribute[] => JSON.parse(row.attributes)))
      learn(name, [value])
    return [...known.values()].map(({ name, values }) => ({ name, values: [...values.values()] }))
  },
})
