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
import { ORDER_TEMPLATES, PRINTER_LANGUAGES, PRINTER_RESOLUTIONS } from '@shared/printing'
import type { Translator } from '@shared/translator'
import { type Command, InvalidArgumentError, Option } from 'commander'
import { wholeNumber } from '../arguments'
import { spawnElectron } from '../electron'
import { terminal } from '../language'
import { Exit, withShop } from '../session'

interface PrintOptions extends Pick<DrawRequest, 'language' | 'dots' | 'dpi'> {
  to: string
}

const HEAD_DOTS = { min: 256, max: 2560 }

function checkedDots(text: string): number {
  const dots = wholeNumber(text)
  if (dots >= HEAD_DOTS.min && dots <= HEAD_DOTS.max) return dots
  throw new InvalidArgumentError(terminal.t('printing.cli.badDots', HEAD_DOTS))
}

function checkedDpi(text: string): number {
  const dpi = PRINTER_RESOLUTIONS.find((one) => String(one) === text)
  if (dpi) return dpi
  throw new InvalidArgumentError(
    terminal.t('printing.cli.badDpi', { choices: PRINTER_RESOLUTIONS.join(', ') }),
  )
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
    .argument('<template>', `${t('printing.cli.template')}: ${ORDER_TEMPLATES.join(', ')}`)
    .argument('<order...>', t('cli.orderArgument'))
    .addOption(
      new Option('--language <language>', t('printing.cli.language'))
        .choices(languages)
        .makeOptionMandatory(),
    )
    .requiredOption('--to <target>', t('printing.cli.to'), checkedTarget)
    .option('--dots <dots>', t('printing.cli.dots'), checkedDots)
    .option('--dpi <dpi>', t('printing.cli.dpi'), checkedDpi)
    .action(async (name: string, references: string[], options: PrintOptions, command: Command) => {
      const template = ORDER_TEMPLATES.find((known) => known === name)
      // Checked once the shop is open, so that the answer is in the shop's language.
      await withShop(command, async ({ call, print, translator }) => {
        if (!template)
          throw refusal('printing.cli.badTemplate', { name, choices: ORDER_TEMPLATES.join(', ') })
        const order_ids = (await call('orders.resolve', { references })).map((order) => order.id)
        const printout = await call('templates.printout', { template, order_ids })
        const { language, dots, dpi } = options
        await drawAndSend({ ...printout, language, dots, dpi }, options, translator)
        if (template === 'label') await call('labels.record', { order_ids })
        const result = { printed: printout.contents.length, to: options.to }
        print(result, () => translator.t('printing.cli.done', { count: result.printed, target: result.to }))
      })
      if (!template) process.exitCode = Exit.Usage
    })
}
