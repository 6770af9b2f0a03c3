export const DECISIONS = ['claim', 'invoice', 'waived'] as const
export type Decision = (typeof DECISIONS)[number]
