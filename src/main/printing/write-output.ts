import { writeFile } from 'node:fs/promises'
import { refusal } from '@shared/failure'

export async function writeOutput(file: string, bytes: Buffer | AsyncIterable<Buffer>): Promise<void> {
  try {
    await writeFile(file, bytes)
  } catch (error) {
    const isDiskFull = (error as NodeJS.ErrnoException).code === 'ENOSPC'
    throw isDiskFull ? error : refusal('printing.errors.cannotWrite', { file })
  }
}
