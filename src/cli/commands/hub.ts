import { type Command, InvalidArgumentError } from 'commander'
import { wholeNumber } from '../arguments'
import type { InviteOptions, ManagedShop, ServeOptions, ShopOptions } from '../hub/options'
import { changeStation, invite, listStations } from '../hub/stations'
import { terminal } from '../language'

const { t } = terminal
const LAST_PORT = 65_535

// Each is loaded only when it is used: the one needs SQLite, which a hub's Node may not be able to load.
const inFolder = (): Promise<typeof import('../hub/in-folder')> => import('../hub/in-folder')
const inDatabase = (): Promise<typeof import('../hub/in-database')> => import('../hub/in-database')

function portArgument(text: string): number {
  if (!/^\d{1,5}$/.test(text) || Number(text) > LAST_PORT)
    throw new InvalidArgumentError(t('sharing.cli.notPort'))
  return Number(text)
}

async function manage(command: Command, work: (shop: ManagedShop) => Promise<void>): Promise<void> {
  const options = command.opts<ShopOptions>()
  if (options.database === undefined) return (await inFolder()).manage(command, work)
  return (await inDatabase()).manage(command, options.database, options, work)
}

function aboutShop(command: Command): Command {
  return command
    .option('--database <url>', t('sharing.cli.database'))
    .option('--shop <shop>', t('sharing.cli.shop'))
}

function addServe(hub: Command): void {
  hub
    .command('serve')
    .description(t('sharing.cli.serve'))
    .option('--database <url>', t('sharing.cli.database'))
    .option('--host <host>', t('sharing.cli.listenHost'))
    .option('--port <port>', t('sharing.cli.listenPort'), portArgument)
    .option('--cert <file>', t('sharing.cli.cert'))
    .option('--key <file>', t('sharing.cli.key'))
    .option('--trust-proxy <addresses>', t('sharing.cli.trustProxy'))
    .action(async (options: ServeOptions, command: Command) => {
      if (!options.cert !== !options.key) command.error(t('sharing.cli.certAndKey'))
      if (options.database !== undefined)
        return (await inDatabase()).serve(command, options.database, options)
      if (options.trustProxy) command.error(t('sharing.cli.needsDatabase'))
      return (await inFolder()).serve(command, options)
    })
}

function addStations(hub: Command): void {
  aboutShop(hub.command('invite'))
    .description(t('sharing.cli.invite'))
    .option('--host <host>', t('sharing.cli.host'))
    .option('--port <port>', t('sharing.cli.port'), portArgument)
    .option('--name <name>', t('sharing.cli.stationName'))
    .option('--users <names...>', t('sharing.cli.forUsers'))
    .option('--no-confidential', t('sharing.cli.noConfidential'))
    .option('--hours <hours>', t('sharing.cli.hours'), wholeNumber)
    .action((options: InviteOptions, command: Command) => {
      if (options.database !== undefined && !options.host) command.error(t('sharing.cli.needsHost'))
      return manage(command, (shop) => invite(shop, options))
    })
  aboutShop(hub.command('stations'))
    .description(t('sharing.cli.stations'))
    .action((_options: object, command: Command) => manage(command, listStations))
  for (const change of ['deny', 'allow', 'revoke'] as const)
    aboutShop(hub.command(change))
      .description(t(`sharing.cli.${change}`))
      .argument('<station>', t('sharing.cli.stationArgument'))
      .action((station: string, _options: object, command: Command) =>
        manage(command, (shop) => changeStation(shop, station, change)),
      )
}

function addShops(hub: Command): void {
  const inPostgres = (name: 'shops' | 'move' | 'snapshot'): Command =>
    hub
      .command(name)
      .description(t(`sharing.cli.${name}`))
      .requiredOption('--database <url>', t('sharing.cli.database'))
  inPostgres('shops').action(async ({ database }, command) =>
    (await inDatabase()).listShops(command, database),
  )
  inPostgres('move')
    .requiredOption('--host <host>', t('sharing.cli.host'))
    .option('--port <port>', t('sharing.cli.port'), portArgument)
    .action(async (options, command) => (await inFolder()).move(command, options))
  inPostgres('snapshot').action(async ({ database }, command) =>
    (await inFolder()).renewSnapshots(command, database),
  )
}

export function addHub(program: Command): void {
  const hub = program.command('hub').description(t('sharing.cli.hub'))
  for (const add of [addServe, addStations, addShops]) add(hub)
  program
    .command('join')
    .description(t('sharing.cli.join'))
    .argument('<invite>')
    .option('--name <name>', t('sharing.cli.stationName'))
    .action(async (text: string, { name }, command) => (await inFolder()).join(command, text, name))
  program
    .command('sync')
    .description(t('sharing.cli.sync'))
    .action(async (_options, command) => (await inFolder()).sync(command))
}
