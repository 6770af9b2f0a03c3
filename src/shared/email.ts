import { regexes } from 'zod/v4/core'

export const EMAIL = { pattern: regexes.unicodeEmail, maxLength: 254 }

/** What the API's `email` field takes, for screens, which load no schemas. */
export const isEmail = (text: string): boolean => text.length <= EMAIL.maxLength && EMAIL.pattern.test(text)
