/** Each is matched against a file's first sixteen bytes, written in hexadecimal. */
export const AUDIO_SIGNATURES = [
  { media_type: 'audio/mpeg', extension: 'mp3', start: /^(4944330[234]|ff(fb|fa|f3|f2|e3|e2))/ },
  { media_type: 'audio/wav', extension: 'wav', start: /^52494646.{8}57415645/ },
  { media_type: 'audio/ogg', extension: 'ogg', start: /^4f67675300/ },
  { media_type: 'audio/mp4', extension: 'm4a', start: /^.{8}667479704d344120/ },
] as const

/** What kind of sound a file is by its content, if it is one. */
export function audioTypeOf(base64: string): string | undefined {
  const first = [...atob(base64.slice(0, 24))].map((byte) => byte.charCodeAt(0).toString(16).padStart(2, '0'))
  return AUDIO_SIGNATURES.find(({ start }) => start.test(first.join('')))?.media_type
}
