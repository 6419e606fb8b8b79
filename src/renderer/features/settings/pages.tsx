import { Box, Flows, Home, Shop, ShoppingCart, Widget } from '@blueprintjs/icons'
import { MODULE_NAMES } from '@shared/modules'
import { Can } from '@shared/permissions'
import { Route } from '@shared/routes'
import { lazy } from 'react'
import type { PageRoute } from '../../app/page-route'

export const settingsPages: PageRoute[] = [
  {
    path: Route.Settings,
    needs: Can.ManageSettings,
    component: lazy(() => import('./SettingsPage')),
    nav: {
      group: 'setup',
      label: 'settings.general',
      icon: <Shop />,
      finds: [
        'settings.name',
        'settings.phone',
        'settings.address',
        'settings.language',
        'settings.notation',
        'settings.dateFormat',
        'settings.timeFormat',
        'settings.countries.title',
        'settings.currency',
        'settings.timezone',
        'settings.startOver.title',
      ],
    },
  },
  {
    path: Route.Modules,
    needs: 'admin',
    component: lazy(() => import('./ModulesPage')),
    nav: {
      group: 'setup',
      label: 'settings.modules.title',
      icon: <Widget />,
      finds: MODULE_NAMES.map((name) => `settings.modules.names.${name}` as const),
    },
  },
  {
    path: Route.Warehouses,
    needs: Can.ManageWarehouses,
    component: lazy(() => import('./WarehousesPage')),
    nav: {
      group: 'setup',
      label: 'common.nav.warehouses',
      icon: <Home />,
      finds: ['settings.warehouses.makeDefault', 'warehouses.affiliate.title'],
    },
  },
  {
    path: Route.GoodsSettings,
    needs: 'admin',
    component: lazy(() => import('./GoodsSettingsPage')),
    nav: {
      group: 'setup',
      label: 'settings.goods.title',
      icon: <Box />,
      finds: [
        'catalogue.settings.threshold',
        'catalogue.settings.weightUnit',
        'catalogue.settings.suggestions',
        'settings.goods.units',
      ],
    },
  },
]

export const channelPages: PageRoute[] = [
  {
    path: Route.Marketplaces,
    needs: Can.ManageChannels,
    component: lazy(() => import('../connections/EcommercePage')),
    nav: {
      group: 'setup',
      section: 'selling',
      label: 'settings.marketplaces.title',
      icon: <ShoppingCart />,
      finds: [
        'connections.title',
        'connections.kinds.storefront',
        'sources.-3',
        'sources.-4',
        'sources.-9',
        'sources.-17',
        'sources.-16',
      ],
    },
  },
  {
    path: Route.ChannelOrders,
    needs: 'admin',
    component: lazy(() => import('./ChannelOrdersPage')),
    nav: {
      group: 'setup',
      section: 'selling',
      label: 'settings.channelOrders.title',
      icon: <Flows />,
      finds: ['settings.channelOrders.tags', 'waybills.hold.label', 'settings.channelOrders.sourceFilter'],
    },
  },
]
