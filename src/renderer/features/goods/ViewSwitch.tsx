import { SegmentedControl } from '@blueprintjs/core'
import { GOODS_SCHEMES, type GoodsKind, goodsRoute } from '@shared/goods/kinds'
import type { MessageKey } from '@shared/locales'
import type { ReactElement } from 'react'
import { useLocation, useNavigate } from 'react-router'
import { useTranslator } from '../../app/translator'

/** Stands where a document's id would, in the path of a kind's goods by product. */
export const BY_PRODUCT = 'products'

/** Between a kind's documents and its goods by product. */
export function ViewSwitch({ kind, title }: { kind: GoodsKind; title: MessageKey }): ReactElement {
  const { t } = useTranslator()
  const navigate = useNavigate()
  const options = [
    { value: GOODS_SCHEMES[kind].route, label: t('outgoing.documents') },
    { value: goodsRoute(kind, BY_PRODUCT), label: t(title) },
  ]
  return (
    <SegmentedControl value={useLocation().pathname} options={options} onValueChange={(to) => navigate(to)} />
  )
}
