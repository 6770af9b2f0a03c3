// Secrets live in the operating system's keychain or, where that fails, in memory. Never in a file.

type Keytar = typeof import('keytar')

const SERVICE = 'Rampe'
/** A locked keyring waits for its password for ever, and the window must not. */
const PATIENCE_MS = 5_000

interface Options {
  loadDriver(): Keytar
  onFailure(error: unknown): void
  /** The keychain has answered after all, so what was reported missing may be there. */
  onLateAnswer(): void
}

export class Keychain {
  /** What this run has read or written; null for what it has removed. */
  private readonly memory = new Map<string, string | null>()
  private hasFailed = false
  private isOverdue = false
  private queue: Promise<void> = Promise.resolve()

  constructor(private readonly options: Options) {}

  async get(account: string): Promise<string | null> {
    if (!this.memory.has(account)) {
      await this.use(async (keytar) => {
        const stored = await keytar.getPassword(SERVICE, account)
        if (!this.memory.has(account)) this.memory.set(account, stored)
      })
    }
    return this.memory.get(account) ?? null
  }

  set(account: string, value: string): Promise<void> {
    this.memory.set(account, value)
    return this.use((keytar) => keytar.setPassword(SERVICE, account, value))
  }

  remove(account: string): Promise<void> {
    this.memory.set(account, null)
    return this.use((keytar) => keytar.deletePassword(SERVICE, account))
  }

  async isUsable(): Promise<boolean> {
    await this.use((keytar) => keytar.getPassword(SERVICE, 'probe'))
    return !this.hasFailed && !this.isOverdue
  }

  /** One call at a time, so that a sign-out cannot overtake the sign-in before it. One that takes too long goes on. */
  private use(call: (keytar: Keytar) => Promise<unknown>): Promise<void> {
    const done = this.queue.then(async () => {
      try {
        if (!this.hasFailed) await call(this.options.loadDriver())
      } catch (error) {
        // Asking again would bring back a prompt that someone has just dismissed.
        this.hasFailed = true
        this.options.onFailure(error)
      }
      if (this.queue !== done || !this.isOverdue) return
      this.isOverdue = false
      if (!this.hasFailed) this.options.onLateAnswer()
    })
    this.queue = done
    if (this.isOverdue) return Promise.resolve()
    return new Promise((resolve) => {
      const timer = setTimeout(() => {
        this.isOverdue = true
        resolve()
      }, PATIENCE_MS)
      void done.then(() => resolve(clearTimeout(timer)))
    })
  }
}
