import { Exchange, Export, Issue, Shop, Wrench } from '@blueprintjs/icons'
import { transferScheme } from '@shared/goods/transfer'
import { lazy } from 'react'
import type { PageRoute } from '../../app/page-route'
import { goodsPages } from '../goods/goods-pages'

const TransferPage = lazy(() => import('../transfers/TransferPage'))
const ExportPage = lazy(() => import('./ExportPage'))
const FactoryExportPage = lazy(() => import('./FactoryExportPage'))
const DefectPage = lazy(() => import('./DefectPage'))
const ConsignmentPage = lazy(() => import('./ConsignmentPage'))

const under = transferScheme.route

export const outgoingPages: PageRoute[] = [
  ...goodsPages('transfer', TransferPage, { icon: <Exchange /> }),
  ...goodsPages('export', ExportPage, { icon: <Export />, under }),
  ...goodsPages('factory_export', FactoryExportPage, { icon: <Wrench />, under }),
  ...goodsPages('defect', DefectPage, { icon: <Issue />, under }),
  ...goodsPages('consignment', ConsignmentPage, { icon: <Shop />, under }),
]
