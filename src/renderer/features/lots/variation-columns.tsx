import type { VariationView } from '@core/catalog/views'
import type { Translate } from '@shared/translator'
import type { DataColumn } from '../../ui/DataTable'
import { VariationLabel } from '../../ui/labels'
import { PicturedName } from '../products/cells'

export function variationColumns<Row extends { variation: VariationView }>(t: Translate): DataColumn<Row>[] {
  return [
    {
      id: 'product',
      title: t('common.product'),
      width: 240,
      grows: true,
      render: ({ variation }) => <PicturedName imageId={variation.image_id} name={variation.product_name} />,
    },
    {
      id: 'variation',
      title: t('products.variation'),
      width: 160,
      grows: true,
      render: ({ variation }) => <VariationLabel name={variation.name} />,
    },
    {
      id: 'sku',
      title: t('warehouses.productCode'),
      width: 150,
      grows: true,
      render: ({ variation }) => variation.code,
    },
  ]
}
