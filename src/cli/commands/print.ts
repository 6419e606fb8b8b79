import { once } from 'node:events'
import { createReadStream, existsSync } from 'node:fs'
import { mkdtemp, rm, writeFile } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join, resolve } from 'node:path'
import { DRAW_SWITCH, type DrawRequest, drawFiles } from '@main/printing/headless-protocol'
import { openDelivery } from '@main/printing/sending/delivery'
import { PrinterTrouble } from '@main/printing/sending/link'
import { writeOutput } from '@main/printing/write-output'
import { cancellation, refusal } from '@shared/failure'
import { parseTarget } from '@shared/printer-target'
import { ORDER_TEMPLATES, type OrderTemplate, PRINTER_LANGUAGES } from '@shared/printing'
import type { Translator } from '@shared/translator'
import { Argument, type Command, InvalidArgumentError, Option } from 'commander'
import { spawnElectron } from '../electron'
import { terminal } from '../language'
import { withShop } from '../session'

interface PrintOptions {
  language: DrawRequest['language']
  to: string
}

/** Anything that looks like an address must be one, so that a typing slip never becomes a file. */
function checkedTarget(text: string): string {
  if (parseTarget(text)) return text
  if (text === '' || /^((tcp|serial|device|system):|[a-z]{2,}:\/\/)/i.test(text)) {
    throw new InvalidArgumentError(terminal.t('printing.cli.badTarget'))
  }
  // Writing to an unplugged printer's path would leave a plain file in its place.
  return /^\/dev\/(usb\/)?lp\d/.test(text) ? `device:${text}` : resolve(text)
}

async function drawIn(folder: string, request: DrawRequest, signal: AbortSignal): Promise<void> {
  const files = drawFiles(folder)
  await writeFile(files.request, JSON.stringify(request))
  signal.throwIfAborted()
  const noDisplay = process.platform === 'linux' ? ['--ozone-platform=headless'] : []
  const electron = spawnElectron([`--${DRAW_SWITCH}=${folder}`, ...noDisplay], ['ignore', 'ignore', 'pipe'])
  // Chromium grumbles on every start, so its words are shown only if it fails.
  const complaints: Buffer[] = []
  electron.stderr?.on('data', (data: Buffer) => complaints.push(data))
  signal.addEventListener('abort', () => electron.kill('SIGKILL'))
  const [code] = await once(electron, 'close')
  signal.throwIfAborted()
  if (code === 0 && existsSync(files.output)) return
  process.stderr.write(Buffer.concat(complaints))
  throw refusal('printing.problems.not_drawn')
}

async function sendFile(
  file: string,
  { to, language }: PrintOptions,
  { t }: Translator,
  signal: AbortSignal,
): Promise<void> {
  let hasBegun = false
  try {
    const delivery = await openDelivery({ target: to, askIn: language === 'escpos' ? language : undefined })
    signal.addEventListener('abort', delivery.close)
    if (signal.aborted) delivery.close()
    hasBegun = true
    await delivery.send(createReadStream(file)).finally(delivery.close)
  } catch (error) {
    if (signal.aborted) throw cancellation()
    if (!(error instanceof PrinterTrouble)) throw error
    const params = { target: to, problem: t(`printing.problems.${error.problem}`) }
    throw refusal(hasBegun ? 'printing.cli.unknown' : 'printing.cli.failed', params)
  }
}

async function drawAndSend(
  request: DrawRequest,
  options: PrintOptions,
  translator: Translator,
): Promise<void> {
  const interruption = new AbortController()
  process.on('SIGINT', () => interruption.abort()).on('SIGTERM', () => interruption.abort())
  const folder = await mkdtemp(join(tmpdir(), 'sampan-print-'))
  try {
    await drawIn(folder, request, interruption.signal)
    const { output } = drawFiles(folder)
    if (parseTarget(options.to)) await sendFile(output, options, translator, interruption.signal)
    else await writeOutput(options.to, createReadStream(output))
  } finally {
    await rm(folder, { recursive: true, force: true, maxRetries: 3 })
  }
}

export function addPrint(program: Command): void {
  const { t } = terminal
  const languages = [...PRINTER_LANGUAGES, 'pdf']
  program
    .command('print')
    .description(t('printing.cli.about'))
    .addArgument(new Argument('<template>', t('printing.cli.template')).choices(ORDER_TEMPLATES))
    .argument('<order...>', t('cli.orderArgument'))
    .addOption(
      new Option('--language <language>', t('printing.cli.language'))
        .choices(languages)
        .makeOptionMandatory(),
    )
    .requiredOption('--to <target>', t('printing.cli.to'), checkedTarget)
    .action((template: OrderTemplate, references: string[], options: PrintOptions, command: Command) =>
      withShop(command, async ({ call, print, translator }) => {
        const order_ids = (await call('orders.resolve', { references })).map((order) => order.id)
        const printout = await call('templates.printout', { template, order_ids })
        await drawAndSend({ ...printout, language: options.language }, options, translator)
        if (template === 'label') await call('labels.record', { order_ids })
        const result = { printed: printout.contents.length, to: options.to }
        print(result, () => translator.t('printing.cli.done', { count: result.printed, target: result.to }))
      }),
    )
}
