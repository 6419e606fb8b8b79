import { mkdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs'
import { join, resolve } from 'node:path'
import { pathToFileURL } from 'node:url'
import { expect, test } from '../e2e/app'
import { doMainJob, run } from './main-job'

const checkout = resolve('.')

/** The byte after this marker is the version, the next one the count, and then come the fuses. */
const FUSE_MARKER = 'dL7pKGdnNz796PbbjQWNKmHXBZaB9tsX'
const FUSE_PLACES = { runAsNode: 0, nodeOptions: 2, inspect: 3, integrity: 4, onlyAsar: 5, filePrivileges: 7 }

function fusesThatAreOn(executable) {
  const bytes = readFileSync(executable)
  const first = bytes.indexOf(FUSE_MARKER) + FUSE_MARKER.length + 2
  return Object.keys(FUSE_PLACES).filter(
    (fuse) => String.fromCharCode(bytes[first + FUSE_PLACES[fuse]]) === '1',
  )
}

async function installWithNpm(scratch, source) {
  const project = join(scratch, 'project')
  mkdirSync(project)
  writeFileSync(join(project, 'package.json'), '{"private": true}')
  await run(project, 'npm', 'install', '--prefer-offline', '--no-audit', '--no-fund', source)
  return join(project, 'node_modules', '.bin', 'sampan')
}

test('the main job runs from the packaged app', async ({ scratch }) => {
  await run(checkout, 'npm', 'run', 'package', '--', `--config.directories.output=${scratch}/bản cài`)
  const app = join(scratch, 'bản cài', 'linux-unpacked')
  expect(fusesThatAreOn(join(app, 'sampan'))).toEqual(['runAsNode', 'integrity', 'onlyAsar'])
  symlinkSync(join(app, 'resources', 'bin', 'sampan'), join(scratch, 'sampan'))
  await doMainJob(join(scratch, 'sampan'), scratch)
})

test('the main job runs from a tarball', async ({ scratch }) => {
  const [{ filename }] = JSON.parse(
    await run(checkout, 'npm', 'pack', '--json', '--pack-destination', scratch),
  )
  await doMainJob(await installWithNpm(scratch, join(scratch, filename)), scratch)
})

test('the main job runs from a git URL, as last committed', async ({ scratch }) => {
  const commit = (await run(checkout, 'git', 'rev-parse', 'HEAD')).trim()
  await doMainJob(await installWithNpm(scratch, `git+${pathToFileURL(checkout)}#${commit}`), scratch)
})
