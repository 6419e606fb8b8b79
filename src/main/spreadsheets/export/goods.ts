import { describeGoods, type SlipLine, slipLabels } from '@core/goods/describe'
import { type GoodsFilter, goodsFound } from '@core/goods/list'
import { requireGoods } from '@core/goods/store'
import { type GoodsRow, viewRows } from '@core/goods/views'
import { byId } from '@shared/collections'
import { GOODS_SCHEMES, goodsStatus } from '@shared/goods/kinds'
import { Can, may } from '@shared/permissions'
import type { z } from 'zod'
import type { Sheet } from '../write/sheet'
import { captionOf, type ExportContext } from './control-totals'
import { materialsSheet } from './materials'
import { summedSheet } from './summed-sheet'

export async function goodsListSheets(
  filter: z.output<typeof GoodsFilter>,
  context: ExportContext,
): Promise<Sheet[]> {
  const {
    db,
    actor,
    translator: { t },
  } = context
  const scheme = GOODS_SCHEMES[filter.kind]
  const rows = await viewRows(db, await goodsFound(db, context, filter), actor)
  const warehouses = byId(await db.selectFrom('warehouses').select(['id', 'name']).execute())
  const users = byId(await db.selectFrom('users').select(['id', 'name']).execute())
  const nameOf = (id: string | null): string => warehouses.get(id ?? '')?.name ?? ''
  const labels = slipLabels(filter.kind, t)
  const counts = (row: GoodsRow): boolean => !goodsStatus(row).isCancelled
  const sheet = summedSheet(rows, t('goodsSlip.sumOfLive'), [
    { title: t('goods.number'), type: 'code', of: (row) => row.display_id },
    { title: t('goods.created'), type: 'dateTime', of: (row) => row.inserted_at },
    { title: t('goods.status'), type: 'text', width: 18, of: (row) => t(goodsStatus(row).label) },
    { title: t('common.warehouse'), type: 'text', width: 22, of: (row) => nameOf(row.warehouse_id) },
    filter.kind === 'transfer'
      ? { title: t('transfers.to'), type: 'text', width: 22, of: (row) => nameOf(row.to_warehouse_id) }
      : { title: labels.party, type: 'text', width: 26, of: (row) => row.party },
    { title: t('goods.customId'), type: 'code', of: (row) => row.custom_id },
    { title: labels.quantity, type: 'number', counts, of: (row) => row.quantity },
    labels.done !== '' && { title: labels.done, type: 'number', counts, of: (row) => row.done },
    scheme.hasPrices &&
      may(actor, Can.ViewCost) && { title: t('goods.total'), type: 'money', counts, of: (row) => row.total },
    {
      title: t('documents.slip.maker'),
      type: 'text',
      width: 20,
      of: (row) => users.get(row.created_by)?.name ?? '',
    },
    { title: t('common.note'), type: 'text', width: 36, of: (row) => row.note },
  ])
  return [{ ...sheet, name: t(scheme.title), caption: captionOf(t(scheme.title), context) }]
}

export async function goodsSheets(id: string, context: ExportContext): Promise<Sheet[]> {
  const { db, actor, translator } = context
  const goods = await requireGoods(db, actor, { id })
  const materials = goods.document.kind === 'production' ? [await materialsSheet(goods, context)] : []
  const { t } = translator
  const slip = await describeGoods(db, goods, t, may(actor, Can.ViewCost))
  const { labels, lines, has_prices } = slip
  const counts = (): boolean => true
  const isFilled = (field: keyof SlipLine): boolean => lines.some((line) => line[field])
  const sheet = summedSheet(lines, t('documents.total'), [
    { title: t('common.sku'), type: 'code', width: 20, of: (line) => line.code },
    { title: t('common.product'), type: 'text', width: 36, of: (line) => line.name },
    { title: t('products.variation'), type: 'text', width: 16, of: (line) => line.variation_name },
    isFilled('unit') && { title: t('goodsSlip.unit'), type: 'text', width: 10, of: (line) => line.unit },
    isFilled('lot') && { title: t('documents.slip.lot'), type: 'code', of: (line) => line.lot },
    isFilled('expires_on') && {
      title: t('documents.slip.expires'),
      type: 'day',
      of: (line) => line.expires_on,
    },
    { title: labels.quantity, type: 'number', counts, of: (line) => line.quantity },
    labels.done !== '' && { title: labels.done, type: 'number', counts, of: (line) => line.done },
    has_prices && { title: t('common.price'), type: 'money', of: (line) => line.price },
    has_prices && { title: t('goods.total'), type: 'money', counts, of: (line) => line.total },
  ])
  const places = [slip.warehouse_name, slip.to_warehouse_name].filter(Boolean).join(' → ')
  const caption = [
    [`${slip.title} ${slip.display_id}`, slip.status_name],
    [translator.dateTime(slip.inserted_at), places, slip.party, slip.custom_id, slip.note],
  ].map((parts) => parts.filter(Boolean).join(' · '))
  if (slip.charges.length > 0) {
    const whole = { name: t('documents.slip.withCharges'), amount: slip.totals.with_charges }
    const amounts = [...slip.charges, whole].map(({ name, amount }) => `${name}: ${translator.money(amount)}`)
    caption.push(amounts.join(' · '))
  }
  return [{ ...sheet, name: slip.title, caption }, ...materials]
}
