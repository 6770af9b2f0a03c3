export const WEBHOOK_TOPICS = [
  'event.status_changed',
  'subhire.status_changed',
  'stock.moved',
  'conflict.filed',
  'conflict.settled',
  'document.issued',
] as const
export type WebhookTopic = (typeof WEBHOOK_TOPICS)[number]
