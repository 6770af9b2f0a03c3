import type { Db } from '../db/driver'
import { readBrandName } from '../settings/firm-identity'
import { readSetting } from '../settings/read-settings'
import type { Mail } from './queue-mail'

const TIMEOUT_MS = 10_000
const USUAL_PORTS: Record<string, string> = { starttls: '587', tls: '465', none: '25' }

/** Hands one mail to the firm's mail server, and throws that server's complaint. */
export async function sendBySmtp(db: Db, { to, subject, text }: Omit<Mail, 'link'>): Promise<void> {
  const setting = (name: string, fallback = ''): Promise<string> => readSetting(db, `mail.${name}`, fallback)
  const [host, user, security] = [
    await setting('host'),
    await setting('user'),
    await setting('security', 'starttls'),
  ]
  // nodemailer would fall back to this computer.
  if (!host) throw new Error('No mail server is set.')

  const { createTransport } = await import('nodemailer')
  const transport = createTransport({
    host,
    port: Number(await setting('port', USUAL_PORTS[security])),
    secure: security === 'tls',
    requireTLS: security === 'starttls',
    ignoreTLS: security === 'none',
    auth: user ? { user, pass: await setting('password') } : undefined,
    dnsTimeout: TIMEOUT_MS,
    connectionTimeout: TIMEOUT_MS,
    greetingTimeout: TIMEOUT_MS,
    socketTimeout: 2 * TIMEOUT_MS,
  })
  await transport.sendMail({
    from: { name: await readBrandName(db), address: await setting('from') },
    to: { name: '', address: to },
    subject,
    text,
  })
}

export function complaintOf(error: unknown): string {
  return (error instanceof Error ? error.message : String(error)).replaceAll('\0', '').slice(0, 500)
}
