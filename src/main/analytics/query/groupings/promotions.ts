import { forKeys } from '@core/engine/rows'
import { KEY_SEPARATOR } from '../../facts/schema'
import type { ReportContext } from '../context'
import { mappedText } from '../mapping'
import { type GroupingDefinition, labelsOf, productNames } from './definition'

type Link = { id: string; key: string }

const COMBOS = `
  select id, id as key from products where kind = 'combo'
  union all select id, id from promotions where kind = 'combo'`

async function promotionNames(
  keys: string[],
  { db, translator }: ReportContext,
): Promise<Map<string, string>> {
  const promotions = await forKeys(keys, (ids) =>
    db.selectFrom('promotions').select(['id', 'name', 'is_removed']).where('id', 'in', ids),
  )
  return labelsOf(promotions, translator)
}

export const PROMOTION_GROUPINGS = {
  // An order counts whole with each of its promotions, as it does with each of its tags.
  'Promotion.advance': {
    axis(context) {
      const links = async (sets: readonly string[]): Promise<Link[]> =>
        sets.filter(Boolean).flatMap((id) => id.split(KEY_SEPARATOR).map((key) => ({ id, key })))
      return mappedText('promotion', { name: 'each', reads: [], links }, context)
    },
    labels: async (keys, context) =>
      new Map([...keys.map((key) => [key, key] as const), ...(await promotionNames(keys, context))]),
    none: 'reports.none.promotion',
    isMany: true,
  },
  'Promotion.combo': {
    axis(context) {
      const links = async (): Promise<Link[]> => context.sqlite.prepare<[], Link>(COMBOS).all()
      return mappedText('combo', { name: 'sold', reads: ['products', 'promotions'], links }, context)
    },
    labels: async (keys, context) =>
      new Map([...(await productNames(keys, context)), ...(await promotionNames(keys, context))]),
    none: 'reports.none.combo',
    grain: 'line',
  },
} satisfies Record<string, GroupingDefinition>
