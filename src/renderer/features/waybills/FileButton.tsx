import { Button, type ButtonProps } from '@blueprintjs/core'
import { type ReactElement, useRef } from 'react'

interface FileButtonProps extends ButtonProps {
  accept: string
  multiple?: boolean
  onFiles(files: File[]): void
}

/** Gives the files themselves, as a drop does, and not their paths. */
export function FileButton({ accept, multiple, onFiles, ...button }: FileButtonProps): ReactElement {
  const input = useRef<HTMLInputElement>(null)
  return (
    <>
      <Button {...button} onClick={() => input.current?.click()} />
      <input
        ref={input}
        hidden
        type="file"
        accept={accept}
        multiple={multiple}
        onChange={({ target }) => {
          onFiles([...(target.files ?? [])])
          // Otherwise choosing the same file again would do nothing.
          target.value = ''
        }}
      />
    </>
  )
}
