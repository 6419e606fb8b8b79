import type { ServerResponse } from 'node:http'

const STYLE = `
  body { display: grid; place-items: center; min-height: 90vh; font: 16px/1.5 system-ui, sans-serif; color-scheme: light dark }
  main { max-width: 28em; padding: 24px; text-align: center }
  html { color-scheme: light dark }`

export interface LoginPage {
  status: number
  language: string
  title: string
  hint: string
}

export function escapeHtml(text: string): string {
  return text.replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`)
}

/** What the browser shows when the provider sends it back. Its address holds the code, so it names no other. */
export function sendLoginPage(response: ServerResponse, page: LoginPage): Promise<void> {
  response.writeHead(page.status, {
    'content-type': 'text/html; charset=utf-8',
    'content-security-policy': "default-src 'none'; style-src 'unsafe-inline'; frame-ancestors 'none'",
    'referrer-policy': 'no-referrer',
    'cache-control': 'no-store',
    connection: 'close',
  })
  const title = escapeHtml(page.title)
  const html = `<!doctype html><html lang="${page.language}"><meta charset="utf-8"><title>${title} · Sampan</title>
<style>${STYLE}</style><main><h1>${title}</h1><p>${escapeHtml(page.hint)}</p></main></html>`
  return new Promise((resolve) => {
    if (response.destroyed) resolve()
    response.once('close', resolve).end(html)
  })
}
