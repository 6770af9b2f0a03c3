import type { NotificationInstance } from 'antd/es/notification/interface'
import i18next from 'i18next'

const SUCCESS_SECONDS = 2
const ERROR_SECONDS = 4
const WARNING_SECONDS = 10

let notifications: NotificationInstance | undefined

export function connectToasts(instance: NotificationInstance): void {
  notifications = instance
}

/** The same words twice show once. */
export const toast = {
  success(description?: string): void {
    const title = i18next.t('toast.success')
    notifications?.success({
      key: description ?? title,
      title,
      description,
      duration: SUCCESS_SECONDS,
      role: 'status',
    })
  },
  /** It worked, but there is something to know, which takes longer to read. */
  warning(title: string): void {
    notifications?.warning({ key: title, title, duration: WARNING_SECONDS })
  },
  error(title: string, description?: string): void {
    notifications?.error({ key: `${title} ${description}`, title, description, duration: ERROR_SECONDS })
  },
}
