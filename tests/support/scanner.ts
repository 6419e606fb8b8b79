import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { constants, existsSync } from 'node:fs'
import { open } from 'node:fs/promises'
import { setTimeout as sleep } from 'node:timers/promises'

/** A serial scanner on a pair of pseudo-terminals. The app opens `path`. It starts unplugged. */
export function serialScanner(path) {
  const farEnd = `${path}-device`
  let socat: ReturnType<typeof spawn> | undefined
  let device: Awaited<ReturnType<typeof open>> | undefined
  const scanner = {
    path,
    async plugIn() {
      socat = spawn('socat', [`pty,raw,echo=0,link=${path}`, `pty,raw,echo=0,link=${farEnd}`])
      await once(socat, 'spawn')
      while (!existsSync(path) || !existsSync(farEnd)) await sleep(10)
      device = await open(farEnd, constants.O_WRONLY | constants.O_NOCTTY)
    },
    async unplug() {
      if (!socat) return
      await device.close()
      socat.kill()
      await once(socat, 'close')
      socat = undefined
    },
    send: (bytes) => device.write(bytes),
    scan: (code) => scanner.send(`${code}\r\n`),
  }
  return scanner
}

const SYMBOL_KEYS = {
  '-': 'Minus',
  ' ': 'Space',
  '.': 'Period',
  '/': 'Slash',
  ']': 'BracketRight',
  '\x1d': 'BracketRight',
}

/** The keys that a scanner presses for a code. `typed` is what the keyboard's layout makes of them. */
export function keysFor(code, typed = code) {
  return [...code].map((character, index) => ({
    key: [...typed][index],
    code:
      SYMBOL_KEYS[character] ??
      (/\d/.test(character) ? `Digit${character}` : `Key${character.toUpperCase()}`),
    shiftKey: /[A-Z]/.test(character),
    ...(character === '\x1d' && { key: ']', ctrlKey: true }),
  }))
}

/** What an input method sends in place of a key: it erases some characters, and types others with no key. */
export function rewritten(erased, text) {
  const backspace = { key: 'Backspace', code: 'Backspace', windowsVirtualKeyCode: 8 }
  return [...Array(erased).fill(backspace), ...[...text].map((key) => ({ key, code: '' }))]
}

const SUFFIX_KEYS = {
  Enter: { key: 'Enter', code: 'Enter', text: '\r', windowsVirtualKeyCode: 13 },
  Tab: { key: 'Tab', code: 'Tab', windowsVirtualKeyCode: 9 },
  F2: { key: 'F2', code: 'F2', windowsVirtualKeyCode: 113 },
  LineFeed: { key: 'j', code: 'KeyJ', modifiers: 2, windowsVirtualKeyCode: 74 },
}

/**
 * A keyboard scanner on a Playwright page. Its keys carry their own times, as a real keyboard's do, so a busy
 * computer does not make them look like typing.
 */
export async function keyboardScanner(page) {
  const session = await page.context().newCDPSession(page)
  let clock = 0
  return async (
    code,
    { suffix = ['Enter'], typed = code, gapMs = 4, pressed = keysFor(code, typed) } = {},
  ) => {
    const keys = [
      ...pressed.map(({ shiftKey, ctrlKey, ...key }) => ({
        ...key,
        text: ctrlKey || key.key === 'Backspace' ? '' : key.key,
        modifiers: (shiftKey ? 8 : 0) + (ctrlKey ? 2 : 0),
      })),
      ...suffix.map((name) => SUFFIX_KEYS[name]),
    ]
    clock = Math.max(clock + 150, Date.now())
    const sent = keys.flatMap((key) => {
      clock += gapMs
      return ['keyDown', 'keyUp'].map((type) =>
        session.send('Input.dispatchKeyEvent', { ...key, type, timestamp: clock / 1000 }),
      )
    })
    await Promise.all(sent)
    // Keys that the test presses next must come after these.
    await sleep(Math.max(0, clock + 100 - Date.now()))
  }
}
