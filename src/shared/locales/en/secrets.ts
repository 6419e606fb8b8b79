export const secrets = {
  locked: 'The system’s keychain did not hand over the shop’s keys. Unlock it and try again.',
  title: 'Keys for outside services',
  protection: {
    system: 'Keys are encrypted, and only this user of this computer can read them.',
    passphrase: 'Keys are encrypted with the passphrase that Sampan was started with.',
    none: 'This computer has no keychain that Sampan can use, so keys are not protected: whoever can read the shop’s folder can read them.',
  },
  notInBackups: 'Backups hold no usable keys. After restoring on another computer, enter them again.',
}
