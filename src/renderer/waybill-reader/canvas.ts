import { present } from '@shared/collections'
import type { Dots } from '@shared/waybills/picture'

export function blankCanvas(width: number, height: number): CanvasRenderingContext2D {
  const canvas = Object.assign(document.createElement('canvas'), { width, height })
  // Drawn without the graphics card, a page comes out the same every time, which is how a repeat is known.
  return present(canvas.getContext('2d', { willReadFrequently: true, alpha: false }))
}

export function pixelsOf(context: CanvasRenderingContext2D): ImageData {
  return context.getImageData(0, 0, context.canvas.width, context.canvas.height)
}

/** Black where the brightness, from 0 to 255, is below the given one. */
export function toDots({ width, height, data }: ImageData, blackBelow: number): Dots {
  const ink = new Uint8Array(width * height)
  for (let dot = 0, at = 0; dot < ink.length; dot++, at += 4) {
    const brightness = (77 * (data[at] ?? 0) + 150 * (data[at + 1] ?? 0) + 29 * (data[at + 2] ?? 0)) >> 8
    if (brightness < blackBelow) ink[dot] = 1
  }
  return { width, height, ink }
}

export function toPixels({ width, height, ink }: Dots): ImageData {
  const pixels = new Uint32Array(ink.length)
  for (let dot = 0; dot < ink.length; dot++) pixels[dot] = ink[dot] ? 0xff000000 : 0xffffffff
  return new ImageData(new Uint8ClampedArray(pixels.buffer), width, height)
}
