/** By the letter of the standard prefix, or by its letter and digit where those mean a GS1 code. */
const SYMBOLOGIES: Record<string, string> = {
  A: 'Code 39',
  C: 'Code 128',
  C1: 'GS1-128',
  d: 'Data Matrix',
  d2: 'GS1 DataMatrix',
  E: 'EAN / UPC',
  e: 'GS1 DataBar',
  F: 'Codabar',
  G: 'Code 93',
  I: 'ITF',
  L: 'PDF417',
  Q: 'QR Code',
  Q3: 'GS1 QR Code',
  z: 'Aztec',
}

/** Parts a code from the prefix, such as `]C1`, with which a scanner can name the kind of barcode. */
export function splitPrefix(scanned: string): { code: string; symbology?: string } {
  const [, letter = '', digit = '', code] = /^\]([A-Za-z])(\d)(.+)$/s.exec(scanned) ?? []
  if (!code) return { code: scanned }
  return { code, symbology: SYMBOLOGIES[letter + digit] ?? SYMBOLOGIES[letter] ?? `]${letter}${digit}` }
}
