/** Taken out of the environment, so that no program which a command starts inherits it. */
function take(variable: string): string | undefined {
  const value = process.env[variable]
  delete process.env[variable]
  return value
}

/** Secrets come in variables and never in arguments, which every user of a computer can list. */
export const PASSWORDS = {
  own: take('SAMPAN_PASSWORD'),
  next: take('SAMPAN_NEW_PASSWORD'),
  recovery: take('SAMPAN_RECOVERY_CODE'),
  otherShop: take('SAMPAN_FROM_PASSWORD'),
}
