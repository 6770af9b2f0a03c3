import type { FormRule } from 'antd'

export const required: FormRule[] = [{ required: true }]
/** Spaces alone do not count. */
export const requiredText: FormRule[] = [{ required: true, whitespace: true }]
