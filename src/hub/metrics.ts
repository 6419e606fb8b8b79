import type { FastifyInstance, FastifyRequest } from 'fastify'
import { Counter, Gauge, Histogram, Registry } from 'prom-client'
import { sha256 } from './secrets'

export interface Metrics {
  commands: Counter
  sockets: Gauge
}

const LOOPBACK = ['127.0.0.1', '::1', '::ffff:127.0.0.1']
const SECONDS = [0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 10]

function mayRead(request: FastifyRequest, token: string | undefined): boolean {
  if (!token) return LOOPBACK.includes(request.ip)
  return sha256(request.headers.authorization ?? '') === sha256(`Bearer ${token}`)
}

/** Serves `/metrics` for Prometheus: to whoever has the token, or without one to this computer alone. No figure names a shop. */
export function addMetrics(app: FastifyInstance, token: string | undefined): Metrics {
  const registry = new Registry()
  const registers = [registry]
  const requests = new Histogram({
    name: 'sampan_request_seconds',
    help: 'Time taken to answer, by route and status',
    labelNames: ['route', 'status'],
    buckets: SECONDS,
    registers,
  })
  new Gauge({
    name: 'process_resident_memory_bytes',
    help: 'Memory of this process',
    registers,
    collect() {
      this.set(process.memoryUsage.rss())
    },
  })
  app.addHook('onResponse', async (request, reply) => {
    const labels = { route: request.routeOptions.url ?? 'unknown', status: reply.statusCode }
    requests.observe(labels, reply.elapsedTime / 1000)
  })
  app.get('/metrics', async (request, reply) => {
    if (!mayRead(request, token)) return reply.code(403).send({ success: false })
    return reply.type(registry.contentType).send(await registry.metrics())
  })
  return {
    commands: new Counter({
      name: 'sampan_commands_total',
      help: 'Commands that stations pushed',
      registers,
    }),
    sockets: new Gauge({ name: 'sampan_stations_connected', help: 'Open sockets of stations', registers }),
  }
}
