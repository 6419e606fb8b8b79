import { Button, HTMLSelect } from '@blueprintjs/core'
import type { ShopSettings } from '@core/shop/settings'
import type { AttributeValues } from '@shared/catalog/generate'
import { unique } from '@shared/collections'
import { fieldRefusal } from '@shared/failure'
import { codeKey } from '@shared/text'
import { type ReactElement, useState } from 'react'
import { useForm } from 'react-hook-form'
import { call } from '../../../app/api'
import { useTranslator } from '../../../app/translator'
import { EditableList } from '../../../ui/EditableList'
import { FormDialog } from '../../../ui/FormDialog'
import { QuantityField, TextField } from '../../../ui/form'
import { Section } from '../../../ui/Page'
import { ExportListButton } from '../../exporting/ExportButton'
import { changeSettings } from '../../selling/change-settings'

interface SuggestionDialogProps {
  all: AttributeValues[]
  edited: AttributeValues | undefined
  onClose(): void
}

function SuggestionDialog({ all, edited, onClose }: SuggestionDialogProps): ReactElement {
  const { t } = useTranslator()
  const form = useForm({
    defaultValues: { name: edited?.name ?? '', values: edited?.values.join('; ') ?? '' },
  })

  async function save({ name, values }: { name: string; values: string }): Promise<unknown> {
    if (!name.trim()) throw fieldRefusal('name', 'errors.required')
    const isTaken = all.some((other) => other.name !== edited?.name && codeKey(other.name) === codeKey(name))
    if (isTaken) throw fieldRefusal('name', 'errors.nameInUse')
    const saved = { name, values: unique(values.split(/;|,(?!\d)/).flatMap((value) => value.trim() || [])) }
    const list = edited ? all.map((one) => (one.name === edited.name ? saved : one)) : [...all, saved]
    return call('shop.updateSettings', { suggest_product_attributes: list })
  }

  return (
    <FormDialog title={t('catalogue.settings.suggestions')} form={form} onSave={save} onClose={onClose}>
      <TextField control={form.control} name="name" label={t('catalogue.attributes.name')} autoFocus />
      <TextField
        control={form.control}
        name="values"
        label={t('catalogue.attributes.values')}
        placeholder="S; M; L; XL"
      />
    </FormDialog>
  )
}

function ThresholdDialog({ quantity, onClose }: { quantity: number; onClose(): void }): ReactElement {
  const { t } = useTranslator()
  const form = useForm({ defaultValues: { nearly_out_quantity: quantity } })
  return (
    <FormDialog
      title={t('catalogue.threshold')}
      form={form}
      onSave={(values) => call('shop.updateSettings', values)}
      onClose={onClose}
    >
      <QuantityField
        control={form.control}
        name="nearly_out_quantity"
        label={t('catalogue.settings.threshold')}
        hint={t('catalogue.settings.thresholdHint')}
        autoFocus
      />
    </FormDialog>
  )
}

export function CatalogueSettings({ settings }: { settings: ShopSettings }): ReactElement {
  const { t, quantity } = useTranslator()
  const [isEditing, setIsEditing] = useState(false)
  const { suggest_product_attributes: all, nearly_out_quantity: threshold } = settings
  return (
    <>
      <div className="card">
        <Section title={t('catalogue.settings.title')}>
          <p className="row">
            <span className="grow">{t('catalogue.settings.threshold')}</span>
            <Button
              text={quantity(threshold)}
              aria-label={`${t('catalogue.threshold')}: ${quantity(threshold)}`}
              onClick={() => setIsEditing(true)}
            />
          </p>
          <div className="row">
            <span className="grow">{t('catalogue.settings.weightUnit')}</span>
            <HTMLSelect
              aria-label={t('catalogue.settings.weightUnit')}
              value={settings.config_weight_product}
              options={['g', 'kg']}
              onChange={({ target }) =>
                changeSettings({ config_weight_product: target.value === 'kg' ? 'kg' : 'g' })
              }
            />
          </div>
        </Section>
        {isEditing && <ThresholdDialog quantity={threshold} onClose={() => setIsEditing(false)} />}
      </div>
      <EditableList
        title={t('catalogue.settings.suggestions')}
        action={
          <ExportListButton
            isCompact
            list="catalog.suggestedAttributes"
            input={{}}
            title={t('catalogue.settings.suggestions')}
          />
        }
        hint={t('catalogue.settings.suggestionsHint')}
        addText={t('catalogue.attributes.add')}
        items={all}
        keyOf={({ name }) => name}
        cells={({ name, values }) => (
          <>
            <td>{name}</td>
            <td className="muted">{values.join(' · ')}</td>
          </>
        )}
        dialog={(edited, onClose) => <SuggestionDialog all={all} edited={edited} onClose={onClose} />}
        onRemove={(gone) => changeSettings({ suggest_product_attributes: all.filter((one) => one !== gone) })}
      />
    </>
  )
}
