import { app, type Session, type WebPreferences } from 'electron'

export const ISOLATED: WebPreferences = {
  sandbox: true,
  contextIsolation: true,
  nodeIntegration: false,
  webviewTag: false,
  spellcheck: false,
}

const ALLOWED_PERMISSIONS = ['clipboard-sanitized-write']
const NETWORK_URLS = ['http://*/*', 'https://*/*', 'ws://*/*', 'wss://*/*']

function restrictSession(session: Session): void {
  session.setPermissionRequestHandler((_contents, permission, answer) =>
    answer(ALLOWED_PERMISSIONS.includes(permission)),
  )
  session.setPermissionCheckHandler((_contents, permission) => ALLOWED_PERMISSIONS.includes(permission))
  // Pages have no business on the network, whatever their own policy allows.
  session.webRequest.onBeforeRequest({ urls: NETWORK_URLS }, ({ webContentsId }, answer) =>
    answer({ cancel: webContentsId !== undefined }),
  )
  // The spell checker would otherwise download a dictionary.
  session.setSpellCheckerLanguages([])
  session.setSpellCheckerEnabled(false)
}

/** No page of the app, now or later, may navigate, open a window, embed a webview or ask for a device. */
export function restrictAllPages(): void {
  app.on('session-created', restrictSession)
  app.on('web-contents-created', (_event, contents) => {
    contents.setWindowOpenHandler(() => ({ action: 'deny' }))
    contents.on('will-navigate', (event) => event.preventDefault())
    contents.on('will-frame-navigate', (event) => event.preventDefault())
    contents.on('will-attach-webview', (event) => event.preventDefault())
  })
}
