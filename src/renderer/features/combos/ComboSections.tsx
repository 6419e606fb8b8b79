import { Button } from '@blueprintjs/core'
import type { VariationView } from '@core/catalog/views'
import { fullName } from '@shared/catalog/full-name'
import { Can } from '@shared/permissions'
import { type ReactElement, useState } from 'react'
import { Link } from 'react-router'
import { useRead } from '../../app/api'
import { useMay } from '../../app/session'
import { useTranslator } from '../../app/translator'
import { Section } from '../../ui/Page'
import { ComboDialog } from './ComboDialog'

function Links({ rows }: { rows: { variation_id: string; name: string; quantity: number }[] }): ReactElement {
  const { quantity } = useTranslator()
  return (
    <table className="lines">
      <tbody>
        {rows.map((row) => (
          <tr key={row.variation_id}>
            <td>
              <Link to={`?open=${row.variation_id}`}>{row.name}</Link>
            </td>
            <td className="figure">{`× ${quantity(row.quantity)}`}</td>
          </tr>
        ))}
      </tbody>
    </table>
  )
}

/** For a combo's panel, in place of stock of its own. */
export function ComboParts({ combo }: { combo: VariationView }): ReactElement {
  const { t } = useTranslator()
  const [edited, setEdited] = useState<VariationView>()
  const edit = useMay([Can.UpdateProducts, Can.ManageCombos]) && (
    <Button size="small" text={t('combos.editParts')} onClick={() => setEdited(combo)} />
  )
  return (
    <Section title={t('combos.parts')} action={edit}>
      <Links rows={combo.parts} />
      <p className="muted">
        {combo.parts.length > 0
          ? t('combos.canSell', { quantity: combo.remain_quantity })
          : t('combos.noParts')}
      </p>
      {edited && <ComboDialog combo={edited} onClose={() => setEdited(undefined)} />}
    </Section>
  )
}

/** For the panel of goods: the combos that they go into, if any. */
export function CombosWith({ variationId }: { variationId: string }): ReactElement | null {
  const { t } = useTranslator()
  const combos = useRead('combos.withPart', { variation_id: variationId }).data ?? []
  if (combos.length === 0) return null
  const rows = combos.map((combo) => ({
    variation_id: combo.id,
    name: fullName(combo),
    quantity: combo.parts.find((part) => part.variation_id === variationId)?.quantity ?? 0,
  }))
  return (
    <Section title={t('combos.usedIn')}>
      <Links rows={rows} />
    </Section>
  )
}
