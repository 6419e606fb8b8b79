import { SMALL_IMAGE_SIDE } from '@shared/display'
import { refusal } from '@shared/failure'
import { call } from '../../../app/api'

export const PICTURE_TYPES = 'image/jpeg,image/png,image/webp,image/avif,image/gif'
const LONGEST_SIDE = 800
const MAX_MEGABYTES = 40
const MEDIA_TYPE = 'image/webp'
const QUALITY = 0.85

async function decode(file: File): Promise<ImageBitmap> {
  if (file.size > MAX_MEGABYTES * 2 ** 20) {
    throw refusal('products.picture.tooLarge', { file: file.name, limit: MAX_MEGABYTES })
  }
  return createImageBitmap(file).catch(() => {
    throw refusal('products.picture.unreadable', { file: file.name })
  })
}

/** A picture in base 64, scaled down, which also drops where it was taken. */
export async function scalePicture(file: File, longestSide: number, mediaType: string): Promise<string> {
  const photo = await decode(file)
  const ratio = Math.min(1, longestSide / Math.max(photo.width, photo.height))
  const canvas = document.createElement('canvas')
  canvas.width = Math.max(1, Math.round(photo.width * ratio))
  canvas.height = Math.max(1, Math.round(photo.height * ratio))
  const context = canvas.getContext('2d')
  if (!context) throw refusal('products.picture.unreadable', { file: file.name })
  context.imageSmoothingQuality = 'high'
  context.drawImage(photo, 0, 0, canvas.width, canvas.height)
  photo.close()
  const [, base64 = ''] = canvas.toDataURL(mediaType, QUALITY).split(',')
  return base64
}

/** Resolves to the stored picture's id. */
export async function uploadPicture(file: File): Promise<string> {
  const base64 = await scalePicture(file, LONGEST_SIDE, MEDIA_TYPE)
  const small_base64 = await scalePicture(file, SMALL_IMAGE_SIDE, MEDIA_TYPE)
  return (await call('catalog.addImage', { media_type: MEDIA_TYPE, base64, small_base64 })).id
}
