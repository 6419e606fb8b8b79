import { createTranslator } from '@shared/translator'
import { app, type BrowserWindow, Notification } from 'electron'
import { z } from 'zod'
import { desktopCall } from '../ipc/entries'

/** The installer's, without which Windows shows no notification. */
const APP_ID = 'app.sampan.desktop'

/** One that has been collected no longer hears its click. */
const showing = new Set<Notification>()

function show(window: BrowserWindow, words: { title: string; body: string }, onClick: () => void): void {
  if (process.platform === 'win32' && app.isPackaged) app.setAppUserModelId(APP_ID)
  const notification = new Notification(words)
  showing.add(notification)
  notification.once('close', () => showing.delete(notification))
  notification.once('click', () => {
    showing.delete(notification)
    if (window.isDestroyed()) return
    if (window.isMinimized()) window.restore()
    window.show()
    onClick()
  })
  notification.show()
}

/**
 * Has the system show one of the user's notices, if they chose that and are not looking at the app. Without an id,
 * a sample. Anyone can read these on a locked computer, so they name no buyer.
 */
export const showFromSystem = desktopCall({
  name: 'notifications.show',
  needs: 'staff',
  input: z.strictObject({ id: z.uuid().optional() }),
  async run({ id }, { call, emit, window }) {
    if (!Notification.isSupported()) return { is_shown: false }
    const { shop } = await call('shop.current', {})
    const { notices, choices } = await call('notifications.list', {})
    const { t } = createTranslator(shop.language, shop)
    const notice = notices.find((one) => one.id === id)
    const isWanted = choices.some(({ kind, way }) => kind === notice?.kind && way === 'system')
    if (id && (!isWanted || window.isFocused())) return { is_shown: false }
    const title = notice
      ? t(`notifications.kinds.${notice.kind}.title`, { count: notice.count })
      : t('notifications.sample')
    show(window, { title, body: shop.name }, () => emit({ type: 'noticeClicked' }))
    return { is_shown: true }
  },
})
