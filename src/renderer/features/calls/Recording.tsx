import './calls.css'
import { Button } from '@blueprintjs/core'
import { Play } from '@blueprintjs/icons'
import { audioTypeOf } from '@shared/audio'
import { MAX_RECORDING_BYTES } from '@shared/calls'
import { refusal, toFailure } from '@shared/failure'
import { failureText } from '@shared/failure-text'
import { type ReactElement, useEffect, useState } from 'react'
import { useTranslator } from '../../app/translator'
import { FormError } from '../../ui/form'
import { useAction } from '../../ui/use-action'

export const RECORDING_FILES = '.mp3,.wav,.ogg,.m4a'

/** A chosen file in base 64. It is refused here, so that no call is logged without the recording meant for it. */
export async function readRecording(file: File): Promise<string> {
  if (file.size > MAX_RECORDING_BYTES) throw refusal('calls.errors.recordingTooLarge')
  const base64 = btoa(Array.from(await file.bytes(), (byte) => String.fromCharCode(byte)).join(''))
  if (!audioTypeOf(base64)) throw refusal('calls.errors.notAudio')
  return base64
}

/** The sound is fetched only when someone asks to hear it. */
export function Recording({ callId }: { callId: string }): ReactElement {
  const translator = useTranslator()
  const { t } = translator
  const loading = useAction('calls.recording')
  const [url, setUrl] = useState<string>()
  const [problem, setProblem] = useState<string>()
  useEffect(() => (url ? () => URL.revokeObjectURL(url) : undefined), [url])

  async function load(): Promise<void> {
    setProblem(undefined)
    const onFailure = (error: unknown): void => setProblem(failureText(toFailure(error), translator))
    const sound = await loading.run({ id: callId }, { onFailure })
    if (!sound) return
    const bytes = Uint8Array.from(atob(sound.base64), (letter) => letter.charCodeAt(0))
    setUrl(URL.createObjectURL(new Blob([bytes], { type: sound.media_type })))
  }

  return (
    <div>
      {url ? (
        // biome-ignore lint/a11y/useMediaCaption: a phone call comes with no transcript
        <audio
          className="call-player"
          aria-label={t('calls.fields.record_file')}
          controls
          controlsList="nodownload"
          autoPlay
          src={url}
          onError={() => setProblem(t('calls.log.cannotPlay'))}
        />
      ) : (
        <Button
          size="small"
          icon={<Play />}
          text={t('calls.log.play')}
          loading={loading.isRunning}
          onClick={load}
        />
      )}
      <FormError message={problem} />
    </div>
  )
}
