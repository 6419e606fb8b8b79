const MASK = '•••'
/** Masking anything shorter would garble ordinary words and numbers. */
const SHORTEST_SECRET = 4
const LONGEST_DETAIL = 500

/** Takes a connection's secrets out of whatever is logged. Services echo keys in their errors. */
export class Redactor {
  private readonly secrets = new Set<string>()

  hide(secret: string | undefined): void {
    if (!secret || secret.length < SHORTEST_SECRET) return
    this.secrets.add(secret).add(encodeURIComponent(secret)).add(JSON.stringify(secret).slice(1, -1))
  }

  clean(text: string): string {
    const longestFirst = [...this.secrets].sort((one, other) => other.length - one.length)
    const masked = longestFirst.reduce((rest, secret) => rest.replaceAll(secret, MASK), text)
    // PostgreSQL stores no NUL.
    return masked
      .replace(/[\p{Cc}\s]+/gu, ' ')
      .trim()
      .slice(0, LONGEST_DETAIL)
      .toWellFormed()
  }
}
