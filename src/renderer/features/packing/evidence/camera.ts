import { MAX_PHOTO_LENGTH } from '@shared/packing'

/** Widths to try, until the photo is small enough to store. */
const PHOTO_WIDTHS = [1024, 640, 400]
const JPEG_QUALITY = 0.7

export async function listCameras(): Promise<MediaDeviceInfo[]> {
  return (await navigator.mediaDevices.enumerateDevices()).filter((device) => device.kind === 'videoinput')
}

/** A named camera that is absent is not replaced by another, which might face the packer. */
export async function openCamera(name: string): Promise<MediaStream> {
  const chosen = name ? (await listCameras()).find((camera) => camera.label === name) : undefined
  if (name && !chosen) throw new Error(`No camera is named ${name}`)
  const deviceId = chosen && { exact: chosen.deviceId }
  return navigator.mediaDevices.getUserMedia({ video: { deviceId, width: { ideal: 1280 } } })
}

export function closeCamera(stream: MediaStream | undefined): void {
  for (const track of stream?.getTracks() ?? []) track.stop()
}

/** What the video shows now, as a JPEG in base64. It is encoded off the page's thread. */
export async function takePhoto(video: HTMLVideoElement): Promise<string> {
  const frame = await createImageBitmap(video)
  try {
    for (const width of PHOTO_WIDTHS) {
      const scale = Math.min(1, width / frame.width)
      const canvas = new OffscreenCanvas(Math.round(frame.width * scale), Math.round(frame.height * scale))
      canvas.getContext('2d')?.drawImage(frame, 0, 0, canvas.width, canvas.height)
      const jpeg = await canvas.convertToBlob({ type: 'image/jpeg', quality: JPEG_QUALITY })
      const base64 = btoa(
        Array.from(new Uint8Array(await jpeg.arrayBuffer()), (byte) => String.fromCharCode(byte)).join(''),
      )
      if (base64.length <= MAX_PHOTO_LENGTH) return base64
    }
    throw new Error('The photo is too large at every width')
  } finally {
    frame.close()
  }
}
