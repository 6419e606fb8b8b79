export const secrets = {
  locked: 'The system’s keychain did not hand over the shop’s keys. Unlock it and try again.',
}
