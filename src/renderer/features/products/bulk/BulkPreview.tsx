import type { Difference } from '@core/catalog/bulk-edit'
import { MISSING_VALUE } from '@shared/display'
import { fromMilli } from '@shared/quantity'
import type { ReactElement } from 'react'
import type { ResultOf } from '../../../app/api'
import { useTranslator } from '../../../app/translator'
import { VariationLabel } from '../../../ui/labels'
import { useClasses } from '../classes/use-classes'
import { useWeights } from '../weight'

export function BulkPreview({ preview }: { preview: ResultOf<'catalog.previewBulkEdit'> }): ReactElement {
  const { t, amount, quantity } = useTranslator()
  const { find } = useClasses()
  const weights = useWeights()
  const { changed, unchanged, differences } = preview
  const WORDS: Record<Difference['field'], (value: Difference['after']) => string | undefined> = {
    retail_price: (price) => amount(Number(price)),
    weight_grams: (grams) => weights.format(Number(grams)),
    nearly_out_milli: (milli) =>
      milli === null ? t('catalogue.shopThreshold') : quantity(fromMilli(Number(milli))),
    is_hidden: (flag) => t(flag ? 'catalogue.states.off_sale' : 'catalogue.states.on_sale'),
    category_id: (id) => find('categories', String(id))?.name,
    brand_id: (id) => find('brands', String(id))?.name,
    tag_ids: (ids) =>
      (JSON.parse(String(ids)) as string[]).map((id) => find('product_tags', id)?.name).join(', '),
  }
  return (
    <>
      <p role="status">
        <b>{t('catalogue.bulk.summary', { changed, unchanged })}</b>{' '}
        {changed > differences.length && t('catalogue.bulk.firstShown', { shown: differences.length })}
      </p>
      <div className="bulk-preview">
        <table className="lines" hidden={changed === 0}>
          <thead>
            <tr>
              <th>{t('common.product')}</th>
              <th className="figure">{t('catalogue.bulk.before')}</th>
              <th className="figure">{t('catalogue.bulk.after')}</th>
            </tr>
          </thead>
          <tbody>
            {differences.map(({ id, product_name, variation_name, field, before, after }) => (
              <tr key={id}>
                <td>
                  {product_name} <VariationLabel name={variation_name} />
                </td>
                <td className="figure muted">{WORDS[field](before) || MISSING_VALUE}</td>
                <td className="figure">
                  <b>{WORDS[field](after) || MISSING_VALUE}</b>
                </td>
              </tr>
            ))}
          </tbody>
        </table>
      </div>
    </>
  )
}
