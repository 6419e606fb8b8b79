import assert from 'node:assert/strict'
import { answer } from '../stand-in'

/** What customers and a page have said to each other, as any chat service keeps it. */
export function talk(now, prefix) {
  const messages = []
  const names = new Map()
  function add(fields) {
    const message = { id: `${prefix}${messages.length + 1}`, at: now(), ...fields }
    messages.push(message)
    return message
  }
  return {
    messages,
    names,
    /** A customer writes. */
    write(psid, body, { name = undefined, ...more } = {}) {
      if (name) names.set(psid, name)
      return add({ psid, body, is_own: false, ...more })
    },
    /** The page writes, from Sampan or from the service's own app. */
    answer: (psid, body, more = {}) => add({ psid, body, is_own: true, ...more }),
    /** The words that reached customers. */
    sent: () => messages.filter(({ is_own }) => is_own).map(({ body }) => body),
    /** Newest first. */
    of: (psid) => messages.filter((message) => message.psid === psid).reverse(),
    /** Those who wrote or were written to last come first. */
    people: () => [...new Set(messages.toReversed().map(({ psid }) => psid))],
    heardWithin: (psid, ms) =>
      messages.some((one) => one.psid === psid && !one.is_own && one.at > now() - ms),
  }
}

export function assertKeys(value, keys) {
  assert.deepEqual(Object.keys(value).sort(), keys.toSorted())
}

/** One grey pixel. */
export const PICTURE =
  'iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAAAAAA6fptVAAAACklEQVR4nGNoAAAAggCBd81ytgAAAABJRU5ErkJggg=='

export const pictureAnswer = () =>
  answer(200, Buffer.from(PICTURE, 'base64'), { 'content-type': 'image/png' })

/** A public address of a picture. One with `expired` in it has run out. */
export function contentNetwork({ host, path, headers }) {
  if (host !== 'cdn.example') return undefined
  assert.deepEqual([headers.authorization, headers.access_token], [undefined, undefined])
  return path.includes('expired') ? answer(403, 'URL signature expired') : pictureAnswer()
}
