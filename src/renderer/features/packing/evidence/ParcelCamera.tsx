import { type ReactElement, useEffect, useRef, useState } from 'react'
import { call, useRead } from '../../../app/api'
import { useTranslator } from '../../../app/translator'
import { useBench } from '../bench-store'
import { closeCamera, openCamera, takePhoto } from './camera'

/** Time for the last piece to go from the scanner into the box, and for the label to be on its way. */
const PHOTO_DELAY_MS = 1500
const RETRY_MS = 3000

/** Keeps a camera open, and opens it again after it was unplugged. */
function useCamera(name: string | undefined): MediaStream | 'absent' | undefined {
  const [camera, setCamera] = useState<MediaStream | 'absent'>()
  useEffect(() => {
    if (name === undefined) return undefined
    let stream: MediaStream | undefined
    let retry: ReturnType<typeof setTimeout> | undefined
    let isWanted = true
    const lose = (): void => {
      if (!isWanted) return
      setCamera('absent')
      retry = setTimeout(open, RETRY_MS)
    }
    const open = (): void =>
      void openCamera(name).then((opened) => {
        if (!isWanted) return closeCamera(opened)
        stream = opened
        opened.getVideoTracks()[0]?.addEventListener('ended', lose)
        setCamera(opened)
      }, lose)
    open()
    return () => {
      isWanted = false
      clearTimeout(retry)
      closeCamera(stream)
    }
  }, [name])
  return camera
}

/** Shows the packer what the camera sees, and photographs each parcel after its last scan. */
export function ParcelCamera(): ReactElement {
  const { t } = useTranslator()
  const camera = useCamera(useRead('packing.station', {}).data?.camera)
  const video = useRef<HTMLVideoElement>(null)
  const [last, setLast] = useState<{ order: string; isSaved: boolean }>()

  useEffect(() => {
    if (video.current && camera instanceof MediaStream) video.current.srcObject = camera
  }, [camera])

  useEffect(() => {
    let due: { timer: ReturnType<typeof setTimeout>; take(): void } | undefined
    const photograph = async (packing_id: string): Promise<void> => {
      if (!video.current) throw new Error('The camera is absent')
      await call('packing.savePhoto', { packing_id, base64: await takePhoto(video.current) })
    }
    return useBench.subscribe(({ verdict, parcel }, before) => {
      // The next order's goods are about to come into view.
      if (parcel) due?.take()
      if (verdict === before.verdict || verdict.kind !== 'packed' || !verdict.packingId) return
      const { packingId, order } = verdict
      const report = (isSaved: boolean): void => setLast({ order: order.display_id, isSaved })
      const take = (): void => {
        clearTimeout(due?.timer)
        due = undefined
        photograph(packingId).then(
          () => report(true),
          () => report(false),
        )
      }
      due = { timer: setTimeout(take, PHOTO_DELAY_MS), take }
    })
  }, [])

  return (
    <section className="pack-camera" aria-label={t('packing.photo.camera')}>
      {camera === 'absent' ? (
        <div className="notice tone-warn">{t('packing.photo.absent')}</div>
      ) : (
        <video ref={video} autoPlay muted />
      )}
      {last && (
        <small className={last.isSaved ? 'muted' : 'text-bad'}>
          {t(last.isSaved ? 'packing.photo.saved' : 'packing.photo.failed', { order: last.order })}
        </small>
      )}
    </section>
  )
}
