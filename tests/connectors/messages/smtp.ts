import { once } from 'node:events'
import { simpleParser } from 'mailparser'
import { SMTPServer } from 'smtp-server'

const refused = (responseCode, message) => Object.assign(new Error(message), { responseCode })

/** A real SMTP server. `nextData` is what befalls the next mail: `busy`, or `dropped` once it has been taken. */
export async function smtpServer(options = { disabledCommands: ['STARTTLS'], allowInsecureAuth: true }) {
  const fields = {
    host: 'smtp.tiemmay.example',
    security: 'none',
    username: 'shop',
    password: 'smtp-password-0001',
    from_address: 'shop@tiemmay.example',
  }
  const server = new SMTPServer({
    ...options,
    disableReverseLookup: true,
    closeTimeout: 1,
    onAuth({ username, password }, _session, done) {
      self.logins++
      const isKnown = username === fields.username && password === fields.password
      done(isKnown ? null : refused(535, 'Wrong password'), { user: username })
    },
    onRcptTo: ({ address }, _session, done) =>
      done(address.startsWith('nobody@') ? refused(550, 'No such mailbox') : null),
    async onData(stream, { envelope, secure }, done) {
      const mail = await simpleParser(stream)
      const fate = self.nextData
      self.nextData = undefined
      if (fate === 'busy') return done(refused(451, 'Try again later'))
      self.mails.push({ ...mail, secure, recipients: envelope.rcptTo.map(({ address }) => address) })
      if (fate !== 'dropped') return done()
      for (const socket of sockets) socket.destroy()
    },
  })
  const sockets = new Set()
  server.on('error', () => {})
  server.server.on('connection', (socket) => sockets.add(socket))
  await once(server.listen(0, '127.0.0.1'), 'listening')
  const self = {
    service: 'smtp',
    origin: `http://127.0.0.1:${server.server.address().port}`,
    fields,
    mails: [],
    logins: 0,
    nextData: undefined,
    close: () => new Promise((resolve) => server.close(resolve)),
  }
  return self
}
