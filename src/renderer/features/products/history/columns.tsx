import type { MovementRow } from '@core/inventory/history'
import type { Translator } from '@shared/translator'
import type { DataColumn } from '../../../ui/DataTable'
import { UserName, VariationLabel } from '../../../ui/labels'
import { Change, MovementDocument, MovementReason, PicturedName, StockFigure } from '../cells'

export function movementColumns(
  { t, dateTime }: Translator,
  showsReservations: boolean,
): DataColumn<MovementRow>[] {
  const reserved: DataColumn<MovementRow> = {
    id: 'reserved',
    title: t('products.reserved'),
    width: 76,
    isFigure: true,
    render: (row) => <Change value={row.reserved_change} />,
  }
  return [
    {
      id: 'at',
      title: t('products.history.time'),
      width: 134,
      render: (row) => <span className="digits">{dateTime(row.at)}</span>,
    },
    {
      id: 'product',
      title: t('common.product'),
      width: 162,
      grows: true,
      render: (row) => <PicturedName imageId={row.image_id} name={row.product_name} />,
    },
    {
      id: 'variation',
      title: t('products.variation'),
      width: 130,
      render: (row) => (
        <span title={row.code}>
          {row.variation_name ? <VariationLabel name={row.variation_name} /> : row.code}
        </span>
      ),
    },
    { id: 'warehouse', title: t('common.warehouse'), width: 134, render: (row) => row.warehouse_name },
    {
      id: 'reason',
      title: t('products.history.reason'),
      width: 166,
      grows: true,
      render: (row) => <MovementReason movement={row} />,
    },
    {
      id: 'document',
      title: t('products.history.document'),
      width: 116,
      render: (row) => <MovementDocument movement={row} />,
    },
    {
      id: 'change',
      title: t('products.history.change'),
      width: 74,
      isFigure: true,
      render: (row) => <Change value={row.change} />,
    },
    ...(showsReservations ? [reserved] : []),
    {
      id: 'balance',
      title: t('products.history.balance'),
      width: 72,
      isFigure: true,
      render: (row) => <StockFigure value={row.balance} />,
    },
    {
      id: 'user',
      title: t('products.history.user'),
      width: 112,
      render: (row) => <UserName name={row.user_name} />,
    },
  ]
}
