import { startPostgres } from '../../scripts/postgres.mjs'

/** With SAMPAN_TEST_POSTGRES set, starts the server that command tests share. */
export default async function setup(project) {
  if (!process.env.SAMPAN_TEST_POSTGRES) return
  const server = await startPostgres()
  project.provide('postgresHost', server.folder)
  return server.remove
}
