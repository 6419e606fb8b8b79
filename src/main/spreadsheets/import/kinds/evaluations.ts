import { EvaluationDocument, evaluationId } from '@core/evaluations/importing'
import { RATINGS } from '@shared/evaluations'
import { IMPORT_KINDS } from '@shared/import-kinds'
import type { z } from 'zod'
import type { Importer } from './importer'
import { onePerKey, rowDocuments, rowGlance } from './rows'

/** `4`, `4.0`, `4/5`, `4 sao`, `4 stars` or `★★★★☆`. Anything else is left for the schema to refuse. */
function starsOf(cell: unknown): unknown {
  const text = String(cell).trim()
  if (/^[★⭐]+☆*$/u.test(text)) return text.match(/[★⭐]/gu)?.length
  const stars = /^(\d)(?:[.,]0+)?\s*(?:\/\s*5|[^\d.,/]*)$/.exec(text)?.[1]
  return stars ? Number(stars) : cell
}

export const evaluations: Importer<z.input<typeof EvaluationDocument>> = {
  layout: {
    fields: IMPORT_KINDS.evaluations.fields,
    headings: {
      custom_id: 'review id, rating id, comment id, id đánh giá',
      rated_at: 'date, review time, created at, ngày, thời gian, thời gian đánh giá',
      order_code: 'order, order id, order number, order sn, đơn hàng, mã đơn hàng, id đơn hàng',
      buyer_name: 'buyer, reviewer, username, buyer username, người mua, tên người mua, người đánh giá',
      sku: 'seller sku, mã sku',
      product_name: 'product, product name, sản phẩm, tên sản phẩm',
      rating: 'rating, star, star rating, rating star, sao, đánh giá sao, điểm đánh giá',
      comment: 'review, review content, content, nội dung, bình luận, nhận xét',
      reply: 'seller reply, response, phản hồi, phản hồi của shop, phản hồi của người bán',
    },
    needs: [['rating']],
    statuses: {},
  },
  documents: (table) =>
    rowDocuments(table, EvaluationDocument, (values) => ({ ...values, rating: starsOf(values.rating) })),
  withoutRepeats: onePerKey(evaluationId),
  glance: ({ order_code = '', comment, product_name = '', rating }) =>
    rowGlance({ code: order_code, name: comment ?? product_name, quantity: rating }),
  send: ({ action, documents }, call) => call(`imports.${action}Evaluations`, { documents }),
  lists: () => ({ rating: RATINGS.map(String) }),
  examples: ({ buyers, goods, day }) =>
    goods.map(({ sku, name }, index) => ({
      rated_at: day,
      buyer_name: buyers[index]?.name ?? '',
      sku,
      product_name: name,
      rating: String(5 - index),
    })),
}
