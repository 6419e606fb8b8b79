import { sourcesFor } from '@shared/order-sources'
import { COUNTER, type SaleSource } from '@shared/promotions/kinds'
import { useRead } from '../../app/api'
import { useSession } from '../../app/session'
import { useTranslator } from '../../app/translator'
import type { Choice } from '../../ui/choice-fields'

interface AudienceChoices {
  sources: Choice<SaleSource>[]
  warehouse_ids: Choice<string>[]
  level_ids: Choice<string>[]
}

/** What a promotion can be limited to. A warehouse that has been closed is offered only where it is `chosen`. */
export function useAudienceChoices(chosen: {
  warehouse_ids: readonly string[]
  level_ids: readonly string[]
}): AudienceChoices {
  const { t, source } = useTranslator()
  const { shop } = useSession()
  const warehouses = useRead('stock.listWarehouses', { with_closed: true }).data ?? []
  const levels = useRead('customers.levels', {}).data
  const goneLevels = levels ? chosen.level_ids.filter((id) => !levels.some((level) => level.id === id)) : []
  return {
    sources: [
      { value: COUNTER, label: t('promotions.counter') },
      ...sourcesFor(shop.country_code).map((value) => ({ value, label: source(value) })),
    ],
    warehouse_ids: warehouses
      .filter(({ id, is_closed }) => !is_closed || chosen.warehouse_ids.includes(id))
      .map(({ id, name }) => ({ value: id, label: name })),
    level_ids: [
      ...(levels ?? []).map(({ id, name }) => ({ value: id, label: name })),
      ...goneLevels.map((value) => ({ value, label: t('common.deleted') })),
    ],
  }
}
