/** A second of silence that a browser plays. */
export function silence() {
  const samples = 8000
  const wav = Buffer.alloc(44 + samples, 128)
  wav.write('RIFF....WAVEfmt ', 0)
  for (const [at, value] of [
    [4, 36 + samples],
    [16, 16],
    [20, 0x10001],
    [24, samples],
    [28, samples],
    [32, 0x80001],
    [40, samples],
  ])
    wav.writeUInt32LE(value, at)
  wav.write('data', 36)
  return wav
}
