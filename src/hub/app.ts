import type { AddressInfo } from 'node:net'
import { refusal } from '@shared/failure'
import Fastify, { type FastifyInstance } from 'fastify'
import { apiPlugin } from './api/plugin'
import type { Shops } from './backend'
import type { Certificate } from './certificate'
import { type ConnectorsOf, hookPlugin } from './connectors/hooks'
import { sendFailure } from './failures'
import { hostAndPort } from './invitation'
import { addMetrics } from './metrics'
import { stationPlugin } from './stations/plugin'
import { MAX_PAYLOAD_BYTES } from './stations/protocol'

const REQUEST_TIMEOUT_MS = 120_000

export interface HubOptions {
  shops: Shops
  certificate: Certificate
  connectorsOf: ConnectorsOf
  metricsToken?: string
  /** The addresses of proxies whose `X-Forwarded-For` says who is calling. */
  trustProxy?: string
}

/** The server of a sharing desktop and of a hub process alike. */
export async function createHubApp({
  shops,
  certificate,
  connectorsOf,
  metricsToken,
  trustProxy,
}: HubOptions): Promise<FastifyInstance> {
  const app = Fastify({
    https: { ...certificate, minVersion: 'TLSv1.2' },
    bodyLimit: MAX_PAYLOAD_BYTES,
    requestTimeout: REQUEST_TIMEOUT_MS,
    forceCloseConnections: true,
    trustProxy,
  }) as unknown as FastifyInstance
  app.setErrorHandler(sendFailure)
  app.setNotFoundHandler((_request, reply) => reply.code(404).send({ success: false }))
  const metrics = addMetrics(app, metricsToken)
  app.get('/health', (_request, reply) =>
    shops.checkHealth().then(
      () => ({ ok: true }),
      () => reply.code(503).send({ ok: false }),
    ),
  )
  await app.register(stationPlugin, { shops, metrics, connectorsOf })
  await app.register(apiPlugin, { shops })
  await app.register(hookPlugin, { shops, connectorsOf })
  return app
}

export interface RunningHub {
  port: number
  close(): Promise<void>
}

/** Port 0 takes any that is free. */
export async function startHub(options: HubOptions & { host: string; port: number }): Promise<RunningHub> {
  const app = await createHubApp(options)
  try {
    await app.listen({ host: options.host, port: options.port })
  } catch (error) {
    await app.close()
    const isTaken = (error as NodeJS.ErrnoException).code === 'EADDRINUSE'
    throw refusal(isTaken ? 'sharing.portTaken' : 'sharing.cannotListen', { address: hostAndPort(options) })
  }
  return { port: (app.server.address() as AddressInfo).port, close: () => app.close() }
}
