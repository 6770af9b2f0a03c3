const SECRETS = [
  /(Bearer\s+)[\w.~+/=-]+/gi,
  /((?:token|password|secret|setup_code|badge|key)["']?\s*[:=]\s*["']?)[^\s"'&,}]+/gi,
  /(\w+:\/\/[^\s:/@]+:)[^\s@]+(?=@)/g,
  /\b(BDG)[0-9A-Z]{20}\b/gi,
]

export function redact(text: string): string {
  return SECRETS.reduce((rest, secret) => rest.replace(secret, '$1[hidden]'), text)
}
