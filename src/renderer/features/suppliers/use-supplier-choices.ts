import { useRead } from '../../app/api'
import { useTranslator } from '../../app/translator'
import type { Choice } from '../../ui/choice-fields'

/** None, the active suppliers, and the one already chosen even if it is no longer active. */
export function useSupplierChoices(chosenId?: string | null): Choice<string | null>[] {
  const { t } = useTranslator()
  const { data: suppliers = [] } = useRead('suppliers.names', {})
  const offered = suppliers.filter(({ id, is_active }) => is_active || id === chosenId)
  return [
    { value: null, label: t('suppliers.none') },
    ...offered.map(({ id, name }) => ({ value: id, label: name })),
  ]
}
