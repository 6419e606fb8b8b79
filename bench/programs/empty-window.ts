import { app, BrowserWindow } from 'electron'

void app.whenReady().then(() => {
  const window = new BrowserWindow({ width: 1366, height: 768, useContentSize: true })
  return window.loadURL('data:text/html,<main>Empty</main>')
})
