import type { MovementRow } from '@core/inventory/history'
import type { Translator } from '@shared/translator'
import type { DataColumn } from '../../../ui/DataTable'
import { UserName, VariationLabel } from '../../../ui/labels'
import { PageLink } from '../../../ui/PageLink'
import { lotRoute } from '../../lots/routes'
import { Change, MovementDocument, MovementReason, PicturedName, StockFigure } from '../cells'

export function movementColumns(
  { t, dateTime, amount, quantity }: Translator,
  shows: Record<'goods' | 'lots' | 'reservations' | 'values', boolean>,
): DataColumn<MovementRow>[] {
  const reserved: DataColumn<MovementRow> = {
    id: 'reserved',
    title: t('products.reserved'),
    width: 76,
    isFigure: true,
    render: (row) => <Change value={row.reserved_change} />,
  }
  const lots: DataColumn<MovementRow> = {
    id: 'lots',
    title: t('lots.lot'),
    width: 150,
    render: (row) => (
      <span className="row">
        {row.lots.map((lot) => (
          <PageLink key={lot.id + lot.quantity} to={lotRoute(lot.id)}>
            {lot.quantity === row.change ? lot.code : `${lot.code} (${quantity(lot.quantity)})`}
          </PageLink>
        ))}
      </span>
    ),
  }
  const value: DataColumn<MovementRow> = {
    id: 'value',
    title: t('warehouses.history.value'),
    width: 100,
    isFigure: true,
    render: (row) => row.value !== null && amount(row.value),
  }
  const columns: DataColumn<MovementRow>[] = [
    {
      id: 'at',
      title: t('products.history.time'),
      width: 134,
      render: (row) => <span className="digits">{dateTime(row.at)}</span>,
    },
    {
      id: 'product',
      title: t('common.product'),
      width: 140,
      grows: true,
      render: (row) => <PicturedName imageId={row.image_id} name={row.product_name} />,
    },
    {
      id: 'variation',
      title: t('products.variation'),
      width: 110,
      render: (row) => (
        <span title={row.code}>
          {row.variation_name ? <VariationLabel name={row.variation_name} /> : row.code}
        </span>
      ),
    },
    { id: 'warehouse', title: t('common.warehouse'), width: 116, render: (row) => row.warehouse_name },
    {
      id: 'reason',
      title: t('products.history.reason'),
      width: 150,
      grows: true,
      render: (row) => <MovementReason movement={row} />,
    },
    {
      id: 'document',
      title: t('products.history.document'),
      width: 116,
      render: (row) => <MovementDocument movement={row} />,
    },
    ...(shows.lots ? [lots] : []),
    {
      id: 'change',
      title: t('products.history.change'),
      width: 74,
      isFigure: true,
      render: (row) => <Change value={row.change} />,
    },
    ...(shows.reservations ? [reserved] : []),
    {
      id: 'balance',
      title: t('products.history.balance'),
      width: 72,
      isFigure: true,
      render: (row) => <StockFigure value={row.balance} />,
    },
    ...(shows.values ? [value] : []),
    {
      id: 'user',
      title: t('products.history.user'),
      width: 112,
      render: (row) => <UserName name={row.user_name} />,
    },
  ]
  return columns.filter(({ id }) => shows.goods || (id !== 'product' && id !== 'variation'))
}
