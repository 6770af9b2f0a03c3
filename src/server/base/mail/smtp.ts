import type { TLSSocket } from 'node:tls'
import type SMTPConnection from 'nodemailer/lib/smtp-connection'
import type { Db } from '../db/driver'
import { readBrandName } from '../settings/firm-identity'
import { readSetting } from '../settings/read-settings'
import type { Mail } from './queue-mail'

const TIMEOUT_MS = 10_000
const USUAL_PORTS: Record<string, string> = { starttls: '587', tls: '465', none: '25' }

export interface Attachment {
  filename: string
  content: Buffer
}

export class UntrustedCertificate extends Error {
  constructor(
    readonly fingerprint: string,
    reason: string,
  ) {
    super(`The certificate ${fingerprint} is not trusted (${reason}).`)
  }
}

function requireTrusted(connection: SMTPConnection, fingerprint: string): void {
  const socket = connection._socket as TLSSocket
  const shown = socket.getPeerCertificate().fingerprint256
  if (!socket.authorized && (!shown || shown !== fingerprint))
    throw new UntrustedCertificate(shown, String(socket.authorizationError))
}

/** Hands one mail to the firm's mail server, and throws that server's complaint. */
export async function sendBySmtp(
  db: Db,
  { to, subject, text }: Omit<Mail, 'link'>,
  attachments: Attachment[] = [],
): Promise<void> {
  const setting = (name: string, fallback = ''): Promise<string> => readSetting(db, `mail.${name}`, fallback)
  const [host, user, security] = [
    await setting('host'),
    await setting('user'),
    await setting('security', 'starttls'),
  ]
  // nodemailer would fall back to this computer.
  if (!host) throw new Error('No mail server is set.')
  const [pass, fingerprint] = [await setting('password'), await setting('fingerprint')]

  const { default: Connection } = await import('nodemailer/lib/smtp-connection')
  const { default: MailComposer } = await import('nodemailer/lib/mail-composer')
  const message = new MailComposer({
    from: { name: await readBrandName(db), address: await setting('from') },
    to: { name: '', address: to },
    subject,
    text,
    attachments,
  }).compile()
  const connection = new Connection({
    host,
    port: Number(await setting('port', USUAL_PORTS[security])),
    secure: security === 'tls',
    requireTLS: security === 'starttls',
    ignoreTLS: security === 'none',
    // Node still checks the certificate. `requireTrusted` acts on that, before the password or the mail leaves.
    tls: { rejectUnauthorized: false },
    dnsTimeout: TIMEOUT_MS,
    connectionTimeout: TIMEOUT_MS,
    greetingTimeout: TIMEOUT_MS,
    socketTimeout: 2 * TIMEOUT_MS,
  })
  let fail: (error: Error) => void = () => {}
  connection.on('error', (error) => fail(error)).on('end', () => fail(new Error('Connection closed')))
  const step = (start: (done: (error?: Error | null) => void) => void): Promise<void> =>
    new Promise((resolve, reject) => {
      fail = reject
      start((error) => (error ? reject(error) : resolve()))
    })
  try {
    await step((done) => connection.connect(done))
    if (security !== 'none') requireTrusted(connection, fingerprint)
    if (user && connection.allowsAuth) await step((done) => connection.login({ user, pass }, done))
    await step((done) => connection.send(message.getEnvelope(), message.createReadStream(), done))
  } finally {
    connection.close()
  }
}

export function complaintOf(error: unknown): string {
  return (error instanceof Error ? error.message : String(error)).replaceAll('\0', '').slice(0, 500)
}

/** SMTP's codes from 500 say that the same mail will be refused again. */
export function isPermanent(error: unknown): boolean {
  return Number(Object(error).responseCode) >= 500
}
