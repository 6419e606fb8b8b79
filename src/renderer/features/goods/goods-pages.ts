import { GOODS_SCHEMES, type GoodsKind, goodsRoute } from '@shared/goods/kinds'
import type { ComponentType, ReactElement } from 'react'
import type { PageRoute } from '../../app/page-route'

/** The routes of one kind's list and of its documents. */
export function goodsPages(
  kind: GoodsKind,
  component: ComponentType,
  nav: { icon: ReactElement; under?: string },
): PageRoute[] {
  const { route, needs, title } = GOODS_SCHEMES[kind]
  return [
    { path: route, needs, component, nav: { group: 'goods', label: title, ...nav } },
    { path: goodsRoute(kind, ':documentId'), needs, component },
  ]
}
