import { app, type Session, type WebPreferences } from 'electron'
import { APP_ORIGIN } from './protocol'

export const ISOLATED: WebPreferences = {
  sandbox: true,
  contextIsolation: true,
  nodeIntegration: false,
  webviewTag: false,
  spellcheck: false,
}

const ALLOWED_PERMISSIONS = ['clipboard-sanitized-write']
const NETWORK_URLS = ['http://*/*', 'https://*/*', 'ws://*/*', 'wss://*/*']

interface Asker {
  isMainFrame: boolean
  requestingUrl?: string
}

/** The app's own page may photograph parcels. Templates, which other people's text fills, may not. */
function isAllowed(permission: string, asker: Asker, mediaTypes: readonly (string | undefined)[]): boolean {
  if (permission !== 'media') return ALLOWED_PERMISSIONS.includes(permission)
  const isOwnPage = asker.isMainFrame && asker.requestingUrl?.split('#')[0] === `${APP_ORIGIN}/index.html`
  return isOwnPage && mediaTypes.length === 1 && mediaTypes[0] === 'video'
}

function restrictSession(session: Session): void {
  session.setPermissionRequestHandler((_contents, permission, answer, details) =>
    answer(isAllowed(permission, details, ('mediaTypes' in details && details.mediaTypes) || [])),
  )
  session.setPermissionCheckHandler((_contents, permission, _origin, details) =>
    isAllowed(permission, details, [details.mediaType]),
  )
  // Pages have no business on the network, whatever their own policy allows.
  session.webRequest.onBeforeRequest({ urls: NETWORK_URLS }, ({ webContentsId }, answer) =>
    answer({ cancel: webContentsId !== undefined }),
  )
  // The spell checker would otherwise download a dictionary.
  session.setSpellCheckerLanguages([])
  session.setSpellCheckerEnabled(false)
}

/** No page of the app, now or later, may navigate, open a window, embed a webview or get any device but a camera. */
export function restrictAllPages(): void {
  app.on('session-created', restrictSession)
  app.on('web-contents-created', (_event, contents) => {
    contents.setWindowOpenHandler(() => ({ action: 'deny' }))
    contents.on('will-navigate', (event) => event.preventDefault())
    contents.on('will-frame-navigate', (event) => event.preventDefault())
    contents.on('will-attach-webview', (event) => event.preventDefault())
  })
}
