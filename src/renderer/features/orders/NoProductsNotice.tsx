import { Route } from '@shared/routes'
import type { ReactElement } from 'react'
import { useRead } from '../../app/api'
import { useTranslator } from '../../app/translator'
import { PageLink } from '../../ui/PageLink'

/** The way on from a screen that sells, in a shop with nothing to sell yet. */
export function NoProductsNotice(): ReactElement | null {
  const { t } = useTranslator()
  const { data } = useRead('catalog.pick', { search: '' })
  if (data?.variations.length !== 0) return null
  return (
    <p className="notice tone-warn">
      <span className="grow">{t('orders.noProducts.title')}</span>
      <PageLink to={Route.Products}>{t('orders.noProducts.add')}</PageLink>
      <PageLink to={Route.Import}>{t('orders.noProducts.import')}</PageLink>
    </p>
  )
}
