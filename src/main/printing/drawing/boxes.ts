import type { Content } from '@core/templates/printouts'

/**
 * Our label once for each of an order's boxes; any other document as it is. Only the first box has the COD,
 * so that no template, not even the shop's own, can ask for it twice.
 */
export function perBox(content: Content): Content[] {
  if (!('order' in content) || content.order.box_trackings.length < 2) return [content]
  const { order } = content
  return order.box_trackings.map((tracking, index) => ({
    box_number: index + 1,
    order: {
      ...order,
      tracking: tracking ?? order.tracking,
      box_count: order.box_trackings.length,
      cod: index === 0 ? order.cod : 0,
    },
  }))
}
