import type { VariationView } from '@core/catalog/views'
import type { GoodsRow, GoodsView } from '@core/goods/views'
import type { ProductKind } from '@shared/catalog/kinds'
import type { GoodsKind } from '@shared/goods/kinds'
import type { MessageKey } from '@shared/locales'
import type { ComponentType } from 'react'
import type { UseFormReturn } from 'react-hook-form'
import type { DataColumn } from '../../ui/DataTable'
import type { GoodsHeading } from './draft'

/** What one kind of document adds to the list and the page that all of them share. */
export interface GoodsScreen {
  kind: GoodsKind
  /** What the list says while it is empty. */
  emptyHint: MessageKey
  /** The name of its warehouse, where that needs saying. */
  warehouse?: MessageKey
  /** A second view beside the list: its goods by product. */
  byProduct?: { title: MessageKey; Page: ComponentType }
  /** The name of the free-text party, for kinds that have one. */
  party?: MessageKey
  /** The name of the lines' second figure, for kinds whose goods move in parts. */
  done?: MessageKey
  /** By variation, prices that come before `priceOf` under this heading. */
  useKnownPrices?(heading: GoodsHeading): Record<string, number> | undefined
  /** The price that a new line starts with. The default is the average cost. */
  priceOf?(variation: VariationView): number
  /** What the picker offers. The default is all that is stocked. */
  picks?: readonly ProductKind[]
  /** Shown after the warehouse. */
  useColumns?(): DataColumn<GoodsRow>[]
  Fields?: ComponentType<{ form: UseFormReturn<GoodsHeading>; disabled: boolean }>
  /** Buttons for the steps that need more than a new status. Shown while nothing is unsaved. */
  Actions?: ComponentType<{ goods: GoodsView }>
  /** Cards beside the lines. */
  Aside?: ComponentType<{ goods: GoodsView }>
}
