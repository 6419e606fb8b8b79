import { ExportListButton } from '../../exporting/ExportButton'
import '../products.css'
import type { Term } from '@core/catalog/tables'
import type { TermList } from '@core/catalog/terms'
import { sum } from '@shared/arithmetic'
import { Can } from '@shared/permissions'
import { Route } from '@shared/routes'
import { type ReactElement, useState } from 'react'
import { useForm } from 'react-hook-form'
import { Link } from 'react-router'
import { call, useRead } from '../../../app/api'
import { useMay } from '../../../app/session'
import { useTranslator } from '../../../app/translator'
import { Confirm } from '../../../ui/Confirm'
import { EditableList } from '../../../ui/EditableList'
import { FormDialog } from '../../../ui/FormDialog'
import { TextField } from '../../../ui/form'
import { Page } from '../../../ui/Page'
import { showFailure } from '../../../ui/toasts'
import { toPercent } from '../../selling/tax-rate'
import { FILTER_FIELDS, showOnly } from '../list/list-filter'
import { CatalogueSettings } from './CatalogueSettings'
import { CategoryDialog } from './CategoryDialog'
import { type ClassList, useClasses } from './use-classes'

const INDENT_PX = 20

function TermDialog({
  list,
  term,
  onClose,
}: {
  list: TermList
  term: Term | undefined
  onClose(): void
}): ReactElement {
  const { t } = useTranslator()
  const form = useForm({ defaultValues: { name: term?.name ?? '' } })
  return (
    <FormDialog
      title={t(term ? 'catalogue.classes.rename' : `catalogue.classes.add.${list}`)}
      form={form}
      onSave={({ name }) => call('catalog.saveTerm', { list, id: term?.id, name })}
      onClose={onClose}
    >
      <TextField control={form.control} name="name" label={t(`catalogue.lists.${list}`)} autoFocus />
    </FormDialog>
  )
}

function CountCell({ list, id, count }: { list: ClassList; id: string; count: number }): ReactElement {
  const text = useTranslator().t('catalogue.productCount', { count })
  return (
    <td className="figure">
      {count === 0 ? (
        <span className="muted">{text}</span>
      ) : (
        <Link to={Route.Products} onClick={() => showOnly({ [FILTER_FIELDS[list]]: id })}>
          {text}
        </Link>
      )}
    </td>
  )
}

export default function ClassesPage(): ReactElement {
  const { t } = useTranslator()
  const { tree, lists } = useClasses()
  const { data: settings } = useRead('shop.settings', {})
  const { data: counts = {} } = useRead('inventory.productCounts', {})
  const mayConfigure = useMay(Can.ManageSettings)
  const termLists: TermList[] = useMay(Can.ManageBrands) ? ['brands', 'product_tags'] : ['product_tags']
  const [removing, setRemoving] = useState<{ list: ClassList; term: Term }>()
  const countOf = (id: string): number => sum([{ id }, ...tree.below(id)], (one) => counts[one.id] ?? 0)

  function remove(list: ClassList, id: string): void {
    const removal =
      list === 'categories'
        ? call('catalog.removeCategory', { id })
        : call('catalog.removeTerm', { list, id })
    removal.catch(showFailure)
  }

  return (
    <Page title={t('catalogue.classes.title')} scrolls>
      <div className="card-columns">
        <EditableList
          title={t('catalogue.lists.categories')}
          action={
            <ExportListButton
              isCompact
              list="catalog.listCategories"
              input={{}}
              title={t('catalogue.lists.categories')}
            />
          }
          hint={t('catalogue.classes.categoriesHint')}
          addText={t('selling.tax.addCategory')}
          items={tree.below(null).filter(({ is_removed }) => !is_removed)}
          keyOf={({ id }) => id}
          cells={({ id, name, tax_rate, parent_id }) => (
            <>
              <td style={{ paddingLeft: tree.lineage(parent_id).length * INDENT_PX }}>
                {parent_id ? name : <b>{name}</b>}
              </td>
              <td className={tax_rate === null ? 'figure muted' : 'figure'}>
                {t('catalogue.classes.tax', {
                  rate: toPercent(tree.taxRate(id) ?? settings?.invoice_tax ?? 0),
                })}
              </td>
              <CountCell list="categories" id={id} count={countOf(id)} />
            </>
          )}
          dialog={(category, onClose) => <CategoryDialog category={category} onClose={onClose} />}
          onRemove={(term) => setRemoving({ list: 'categories', term })}
        />
        <div>
          {termLists.map((list) => (
            <EditableList
              key={list}
              title={t(`catalogue.lists.${list}`)}
              action={
                <ExportListButton
                  isCompact
                  list="catalog.terms"
                  input={{ list }}
                  title={t(`catalogue.lists.${list}`)}
                />
              }
              addText={t(`catalogue.classes.add.${list}`)}
              items={lists[list].filter(({ is_removed }) => !is_removed)}
              keyOf={({ id }) => id}
              cells={({ id, name }) => (
                <>
                  <td>{name}</td>
                  <CountCell list={list} id={id} count={countOf(id)} />
                </>
              )}
              dialog={(term, onClose) => <TermDialog list={list} term={term} onClose={onClose} />}
              onRemove={(term) => setRemoving({ list, term })}
            />
          ))}
          {mayConfigure && settings && <CatalogueSettings settings={settings} />}
        </div>
      </div>
      {removing && (
        <Confirm
          question={t(
            `catalogue.classes.${removing.list === 'categories' ? 'removeCategory' : 'removeTerm'}`,
            {
              name: removing.term.name,
            },
          )}
          action={t('common.delete')}
          onConfirm={() => remove(removing.list, removing.term.id)}
          onClose={() => setRemoving(undefined)}
        />
      )}
    </Page>
  )
}
