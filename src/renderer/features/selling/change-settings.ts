import type { ShopSettings } from '@core/shop/settings'
import { call, type InputOf, queryClient } from '../../app/api'
import { showFailure } from '../../ui/toasts'

const QUERY_KEY = ['shop.settings', {}]

/** For a control that saves as it is changed. It shows the change at once, so that the next click builds on it. */
export function changeSettings(
  change: Partial<Pick<ShopSettings, keyof InputOf<'shop.updateSettings'>>>,
): void {
  queryClient.setQueryData<ShopSettings>(QUERY_KEY, (settings) => settings && { ...settings, ...change })
  call('shop.updateSettings', change).catch((error) => {
    showFailure(error)
    return queryClient.invalidateQueries({ queryKey: QUERY_KEY })
  })
}
