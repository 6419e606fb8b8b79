import type { WebSocket } from 'ws'
import type { ShopBackend } from '../backend'
import { POKE } from './protocol'

/** Each poke brings a pull from every station, so a busy shop with many of them is poked less often. */
const GAP_MS = { perStation: 8, least: 20, most: 200 }

interface Audience {
  sockets: Set<WebSocket>
  stop(): void
}

function gather(shop: ShopBackend): Audience {
  const sockets = new Set<WebSocket>()
  let pause: NodeJS.Timeout | undefined
  let isOwed = false
  function poke(): void {
    isOwed = pause !== undefined
    if (isOwed) return
    for (const socket of sockets) socket.send(POKE)
    const gap = Math.min(Math.max(sockets.size * GAP_MS.perStation, GAP_MS.least), GAP_MS.most)
    pause = setTimeout(() => {
      pause = undefined
      if (isOwed) poke()
    }, gap)
  }
  const unsubscribe = shop.onChange(poke)
  return {
    sockets,
    stop() {
      unsubscribe()
      clearTimeout(pause)
    },
  }
}

/** Tells a shop's stations that there is something to pull. The first change goes out at once. */
export class Pokes {
  private readonly audiences = new Map<string, Audience>()

  add(shop: ShopBackend, socket: WebSocket): void {
    const audience = this.audiences.get(shop.id) ?? gather(shop)
    this.audiences.set(shop.id, audience)
    audience.sockets.add(socket)
    socket.once('close', () => {
      audience.sockets.delete(socket)
      if (audience.sockets.size > 0) return
      audience.stop()
      this.audiences.delete(shop.id)
    })
    // For whatever changed while it was away.
    socket.send(POKE)
  }
}
