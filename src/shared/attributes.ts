export interface Attribute {
  name: string
  value: string
}

/** Reads `Màu: Đen; Cỡ: M`. Null if a part lacks its name or its value. */
export function parseAttributes(text: string): Attribute[] | null {
  const attributes = text
    .split(';')
    .filter((part) => part.trim() !== '')
    .map((part) => {
      const [name = '', ...value] = part.split(':')
      return { name: name.trim(), value: value.join(':').trim() }
    })
  return attributes.every(({ name, value }) => name && value) ? attributes : null
}

export function formatAttributes(attributes: readonly Attribute[]): string {
  return attributes.map(({ name, value }) => `${name}: ${value}`).join('; ')
}
