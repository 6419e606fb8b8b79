import type { VariationView } from '@core/catalog/views'
import { type GoodsKind, goodsStatus } from '@shared/goods/kinds'
import type { ReactElement } from 'react'
import { useRead } from '../../app/api'
import { useTranslator } from '../../app/translator'
import type { Choice } from '../../ui/choice-fields'
import { Badge, ProductImage, VariationLabel } from '../../ui/labels'

export function GoodsStatusBadge(props: { kind: GoodsKind; status: number }): ReactElement {
  const { tone, label } = goodsStatus(props)
  return <Badge tone={tone}>{useTranslator().t(label)}</Badge>
}

export function useWarehouseChoices(): Choice<string>[] {
  const { data: warehouses = [] } = useRead('stock.listWarehouses', {})
  return warehouses.map(({ id, name }) => ({ value: id, label: name }))
}

export function WarehouseName({ id }: { id: string | null }): ReactElement {
  const { data: warehouses } = useRead('stock.listWarehouses', { with_closed: true })
  return <span>{warehouses?.find((warehouse) => warehouse.id === id)?.name}</span>
}

export function VariationCell({ variation }: { variation: VariationView | undefined }): ReactElement | null {
  if (!variation) return null
  return (
    <span className="row">
      <ProductImage imageId={variation.image_id} size={28} />
      <span className="ellipsis">{variation.product_name}</span>
      <VariationLabel name={variation.name} />
      <span className="muted ellipsis">{variation.code}</span>
    </span>
  )
}
