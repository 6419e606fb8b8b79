import { Button } from '@blueprintjs/core'
import { Can } from '@shared/permissions'
import { Route } from '@shared/routes'
import { type ReactElement, useState } from 'react'
import { useNavigate } from 'react-router'
import { useRead } from '../../app/api'
import { useMay } from '../../app/session'
import { useTranslator } from '../../app/translator'
import { Confirm } from '../../ui/Confirm'
import { EditableList } from '../../ui/EditableList'
import { Page } from '../../ui/Page'
import { useAction } from '../../ui/use-action'
import { ExportListButton } from '../exporting/ExportButton'
import { useClasses } from '../products/classes/use-classes'
import { toPercent } from '../selling/tax-rate'
import { memberNames, useMembers } from '../staff/members'
import { FormulaDialog } from './FormulaDialog'
import { type ListedFormula, payOf } from './formula-form'

function FormulaCells({ formula }: { formula: ListedFormula }): ReactElement {
  const { t, money, quantity, source } = useTranslator()
  const members = useMembers()
  const classes = useClasses()
  const { data: warehouses = [] } = useRead('stock.listWarehouses', {})
  const { name, type, value, levels, setting, user_ids } = formula
  const paid = (pay: 'percent' | 'unit' | 'order', figure: number): string =>
    t(`rewards.commission.pays.${pay}`, { percent: toPercent(figure), amount: figure })
  const ladder = levels.map(
    (level) =>
      `≥ ${(level.is_revenue ? money : quantity)(level.condition)}: ${paid(payOf(level), level.value)}`,
  )
  const { category_ids, warehouse_ids, is_upsale } = setting.filter
  const goods = [...formula.products, ...category_ids.flatMap((id) => classes.find('categories', id) ?? [])]
  const places = warehouses.filter(({ id }) => warehouse_ids.includes(id))
  const limits = [
    memberNames(members, user_ids),
    formula.source.map((id) => source(id)).join(', '),
    ...[places, goods].map((list) => list.map((one) => one.name).join(', ')),
    is_upsale && t('logFields.only_upsold'),
  ]
  const terms = [
    t(`rewards.commission.periods.${setting.period}`),
    setting.revenue > 0 && `${t('rewards.commission.leastRevenue')} ${money(setting.revenue)}`,
    setting.is_less && t('logFields.is_less'),
  ]
  return (
    <>
      <td>{name}</td>
      <td>
        {type === 'level' ? ladder.map((line) => <div key={line}>{line}</div>) : paid(type, value)}
        {type === 'level' && <div className="muted">{terms.filter(Boolean).join(' · ')}</div>}
      </td>
      <td className="muted">
        {[t(`rewards.commission.earners.${setting.user_type}`), ...limits].filter(Boolean).join(' · ')}
      </td>
    </>
  )
}

export default function FormulasPage(): ReactElement {
  const { t } = useTranslator()
  const navigate = useNavigate()
  const { data: formulas } = useRead('commission.formulas', {})
  const removing = useAction('commission.removeFormula')
  const [removed, setRemoved] = useState<ListedFormula>()
  const actions = useMay(Can.ViewCommission) && (
    <Button text={t('rewards.commission.statement')} onClick={() => navigate(Route.CommissionStatement)} />
  )
  return (
    <Page title={t('rewards.commission.title')} actions={actions} scrolls>
      <EditableList<ListedFormula>
        title={t('rewards.commission.formulas')}
        action={
          <ExportListButton
            isCompact
            list="commission.formulas"
            input={{}}
            title={t('rewards.commission.formulas')}
          />
        }
        hint={t('rewards.commission.hint')}
        addText={t('rewards.commission.add')}
        items={formulas}
        keyOf={({ id }) => id}
        cells={(formula) => <FormulaCells formula={formula} />}
        dialog={(formula, onClose) => <FormulaDialog formula={formula} onClose={onClose} />}
        onRemove={setRemoved}
      >
        {formulas?.length === 0 && <p>{t('rewards.commission.noFormulas')}</p>}
      </EditableList>
      {removed && (
        <Confirm
          question={t('rewards.commission.removeQuestion', { name: removed.name })}
          action={t('common.delete')}
          onConfirm={() => removing.run({ id: removed.id })}
          onClose={() => setRemoved(undefined)}
        />
      )}
    </Page>
  )
}
