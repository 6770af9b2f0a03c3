import { MailOutlined, MoreOutlined, ScanOutlined } from '@ant-design/icons'
import { useMutation } from '@tanstack/react-query'
import { Button, Dropdown, Tag, type ButtonProps } from 'antd'
import type { ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import type { Subhire } from '@shared/api/subhires'
import { sum } from '@shared/iterables'
import { isOpenSubhire, SUBHIRE_STATUSES, type SubhireStatus } from '@shared/subhires/status'
import { markExplained } from '@renderer/api/announce'
import { api, download } from '@renderer/api/api'
import { ApiError } from '@renderer/api/transport/api-error'
import { refreshQueries } from '@renderer/api/use-api'
import { pathOf } from '@renderer/desk/core/job'
import { toast } from '@renderer/shell/toast'
import { saveFirst } from '@renderer/shell/unsaved'
import { LinkButton } from '@renderer/ui/basics/link-button'
import { useDialogs } from '@renderer/ui/basics/use-dialogs'
import { shortagesOf, useOverride } from '../events/use-override'

const COLOURS: Partial<Record<SubhireStatus, string>> = {
  inquired: 'warning',
  ordered: 'success',
  received: 'processing',
}

export function SubhireTag({ subhire: { status, is_late } }: { subhire: Subhire }): ReactNode {
  const { t } = useTranslation('supply')
  return (
    <span>
      <Tag variant="outlined" color={COLOURS[status]}>
        {t(`status.${status}`)}
      </Tag>{' '}
      {is_late && (
        <Tag variant="outlined" color="error">
          {t('booking:overdue')}
        </Tag>
      )}
    </span>
  )
}

/** Runs an action once what is typed has been saved. */
function useAction(): { run(action: () => Promise<unknown>): void; isPending: boolean } {
  const { mutate, isPending } = useMutation({
    mutationFn: async (action: () => Promise<unknown>) => (await saveFirst()) && action(),
    onSettled: refreshQueries,
  })
  return { run: mutate, isPending }
}

/** Without an address or a mail server, the order can still be issued, and is then saved to be sent by hand. */
function useOrder({ id }: Subhire): (mail: boolean) => Promise<void> {
  const { t } = useTranslation('supply')
  const { confirm } = useDialogs()
  return async function order(mail) {
    try {
      const document = await api('POST subhires/{id}/order', { params: { id }, body: { mail } })
      if (mail) toast.success(t('documents:mail.sent', { to: document.mailed_to.join(', ') }))
      else await download('GET documents/{id}/pdf', { params: { id: document.id } })
    } catch (error) {
      if (!(error instanceof ApiError) || !['no_recipient', 'no_mail_server'].includes(error.code ?? ''))
        throw error
      markExplained(error)
      const question = {
        title: t(`order.${error.code}`),
        content: t('order.byHand'),
        okText: t('order.save'),
        cancelText: t('common:cancel'),
      }
      if (await confirm(question)) await order(false)
    }
  }
}

interface ActionProps {
  subhire: Subhire
  size?: ButtonProps['size']
}

/** The one thing that the sub-hire is waiting for, if any. */
export function SubhireStep({ subhire, size }: ActionProps): ReactNode {
  const { t } = useTranslation('supply')
  const { id, status, lines } = subhire
  const { run, isPending } = useAction()
  const order = useOrder(subhire)
  // From a list, nothing is mailed unseen.
  if (status === 'inquired' && size === 'small')
    return (
      <LinkButton size={size} to={`/staff/subhires/${id}`}>
        {t('order.open')}
      </LinkButton>
    )
  if (status === 'inquired')
    return (
      <Button
        type="primary"
        size={size}
        icon={<MailOutlined aria-hidden />}
        loading={isPending}
        onClick={() => run(() => order(true))}
      >
        {t('order.mail')}
      </Button>
    )
  if (!isOpenSubhire(status)) return null
  const mode = lines.some((line) => line.awaited > 0) ? 'hire_in' : 'hire_out'
  return (
    <LinkButton
      type="primary"
      size={size}
      to={pathOf({ mode, eventId: null, subhireId: id })}
      icon={<ScanOutlined aria-hidden />}
    >
      {t(`desk:mode.${mode}`)}
    </LinkButton>
  )
}

/** Everything else that can be done with a sub-hire. */
export function SubhireMenu({ subhire, size }: ActionProps): ReactNode {
  const { t } = useTranslation('supply')
  const { id, status: current, archived } = subhire
  const [{ run }, { confirm }, override, order] = [
    useAction(),
    useDialogs(),
    useOverride(),
    useOrder(subhire),
  ]
  const params = { id }

  async function change(status: SubhireStatus): Promise<void> {
    const count = status === 'returned' ? sum(subhire.lines, (line) => line.owed) : 0
    const question = {
      title: t('close.title', { count }),
      content: t('close.text'),
      okText: t('close.anyway'),
      okButtonProps: { danger: true },
      cancelText: t('common:cancel'),
    }
    if (count > 0 && !(await confirm(question))) return
    await override((allow_shortage) =>
      api('POST subhires/{id}/status', {
        params,
        body: { status, allow_shortage, settle_remaining: count > 0 },
        quiet: [422],
      }),
    ).catch((error: unknown) => {
      if (!(error instanceof ApiError) || error.status !== 422) throw error
      if (shortagesOf(error).length === 0) toast.error(error.text)
    })
  }

  const steps = subhire.next_statuses.map((status) => {
    const isBack = SUBHIRE_STATUSES.indexOf(status) < SUBHIRE_STATUSES.indexOf(current)
    const label = isBack ? t('booking:action.back', { status: t(`status.${status}`) }) : t(`action.${status}`)
    return { key: status, label, danger: status === 'cancelled', onClick: () => run(() => change(status)) }
  })
  const item = (
    key: string,
    action: () => Promise<unknown>,
  ): { key: string; label: string; onClick(): void } => ({
    key,
    label: t(key),
    onClick: () => run(action),
  })
  const others = isOpenSubhire(current)
    ? [
        item('order.preview', () => download('GET subhires/{id}/order', { params })),
        ...(current === 'inquired' ? [] : [item('order.mailAgain', () => order(true))]),
        item('order.save', () => order(false)),
      ]
    : [
        item(archived ? 'common:list.restore' : 'common:list.archive', () =>
          api('PUT subhires/{id}', { params, body: { archived: !archived } }),
        ),
      ]
  return (
    <Dropdown trigger={['click']} autoFocus menu={{ items: [...others, { type: 'divider' }, ...steps] }}>
      <Button
        size={size}
        icon={<MoreOutlined aria-hidden />}
        aria-label={t('booking:action.more', { name: subhire.supplier.name })}
      />
    </Dropdown>
  )
}
