export const REPORTS = [
  'revenue_by_month',
  'revenue_by_customer',
  'revenue_by_article',
  'utilisation',
  'what_to_buy',
  'value_by_warehouse',
  'value_by_event',
  'stock_on_day',
] as const
export type ReportName = (typeof REPORTS)[number]
