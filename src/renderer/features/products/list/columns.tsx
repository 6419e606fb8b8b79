import type { VariationView } from '@core/catalog/views'
import { MISSING_VALUE } from '@shared/display'
import type { Translator } from '@shared/translator'
import type { DataColumn } from '../../../ui/DataTable'
import { Badge, VariationLabel } from '../../../ui/labels'
import { PicturedName, StockFigure } from '../cells'

export function variationColumns({ t, amount }: Translator, showsCost: boolean): DataColumn<VariationView>[] {
  const cost: DataColumn<VariationView> = {
    id: 'cost',
    title: t('products.averageCost'),
    width: 110,
    isFigure: true,
    render: (row) => <span className="muted">{amount(row.average_cost ?? 0)}</span>,
  }
  return [
    {
      id: 'product',
      title: t('common.product'),
      width: 250,
      grows: true,
      render: (row) => <PicturedName imageId={row.image_id} name={row.product_name} />,
    },
    {
      id: 'variation',
      title: t('products.variation'),
      width: 150,
      grows: true,
      render: (row) => (
        <>
          {row.is_hidden && <Badge tone="warn">{t('products.hidden')}</Badge>}{' '}
          <VariationLabel name={row.name} />
        </>
      ),
    },
    {
      id: 'sku',
      title: t('common.sku'),
      width: 130,
      grows: true,
      render: (row) => row.custom_id ?? MISSING_VALUE,
    },
    {
      id: 'barcode',
      title: t('products.barcode'),
      width: 140,
      render: (row) => <span className="digits muted">{row.barcode ?? MISSING_VALUE}</span>,
    },
    {
      id: 'price',
      title: t('products.price'),
      width: 110,
      isFigure: true,
      render: (row) => amount(row.retail_price),
    },
    ...(showsCost ? [cost] : []),
    {
      id: 'onHand',
      title: t('common.onHand'),
      width: 90,
      isFigure: true,
      render: (row) => <StockFigure value={row.actual_remain_quantity} />,
    },
    {
      id: 'sellable',
      title: t('common.sellable'),
      width: 96,
      isFigure: true,
      render: (row) => <StockFigure value={row.remain_quantity} />,
    },
  ]
}
