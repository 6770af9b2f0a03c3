// A real SMTP server on this machine that keeps what it is sent.
import type { AddressInfo } from 'node:net'
import { simpleParser, type AddressObject } from 'mailparser'
import { SMTPServer } from 'smtp-server'

export interface ReceivedMail {
  to: string
  subject: string
  text: string
  /** Only where it has any. */
  files?: { name: string; bytes: Buffer }[]
}

export const MAIL_ACCOUNT = { user: 'rampe', password: 'Geheim für SMTP' }

export async function startMailServer(security = 'none', certificate?: { cert: string; key: string }) {
  const mails: ReceivedMail[] = []
  const state = { refusesWith: 0, signIns: 0 }
  const server = new SMTPServer({
    ...certificate,
    secure: security === 'tls',
    disabledCommands: security === 'starttls' ? [] : ['STARTTLS'],
    disableReverseLookup: true,
    allowInsecureAuth: security === 'none',
    onAuth({ username, password }, _session, done) {
      state.signIns++
      if (username === MAIL_ACCOUNT.user && password === MAIL_ACCOUNT.password) done(null, { user: username })
      else done(new Error('Wrong password'))
    },
    onRcptTo: (_address, _session, done) =>
      done(
        state.refusesWith
          ? Object.assign(new Error('Mailbox busy'), { responseCode: state.refusesWith })
          : undefined,
      ),
    onData(stream, _session, done) {
      simpleParser(stream).then(({ to, subject = '', text = '', attachments }) => {
        const files = attachments.map(({ filename, content }) => ({ name: filename!, bytes: content }))
        mails.push({ to: (to as AddressObject).text, subject, text, ...(files.length > 0 && { files }) })
        done()
      }, done)
    },
  })
  // A client that distrusts the certificate hangs up.
  server.on('error', () => {})
  await new Promise<void>((resolve) => server.listen(0, '127.0.0.1', resolve))
  const settings = {
    'mail.host': '127.0.0.1',
    'mail.port': String((server.server.address() as AddressInfo).port),
    'mail.security': security,
    'mail.from': 'rampe@example.org',
    'mail.user': MAIL_ACCOUNT.user,
    'mail.password': MAIL_ACCOUNT.password,
  }
  return { mails, state, settings, stop: () => new Promise<void>((resolve) => server.close(resolve)) }
}

/** The body of `PUT settings`. */
export function asSettings(values: Record<string, string>) {
  return { data: Object.entries(values).map(([key, value]) => ({ key, value })) }
}

export function linkIn(text: string) {
  return new URL(/https?:\S+/.exec(text)?.[0] ?? '')
}
