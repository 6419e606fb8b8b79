import { Route } from '@shared/routes'
import type { ReactElement } from 'react'
import { Link } from 'react-router'
import { useRead } from '../../app/api'
import { useTranslator } from '../../app/translator'

/** The way on from a screen that sells, in a shop with nothing to sell yet. */
export function NoProductsNotice(): ReactElement | null {
  const { t } = useTranslator()
  const { data } = useRead('catalog.pick', { search: '' })
  if (data?.variations.length !== 0) return null
  return (
    <p className="notice tone-warn">
      <span className="grow">{t('orders.noProducts.title')}</span>
      <Link to={Route.Products}>{t('orders.noProducts.add')}</Link>
      <Link to={Route.Import}>{t('orders.noProducts.import')}</Link>
    </p>
  )
}
