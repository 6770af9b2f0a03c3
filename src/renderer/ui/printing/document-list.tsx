import { DownloadOutlined, EllipsisOutlined, MailOutlined } from '@ant-design/icons'
import { useMutation } from '@tanstack/react-query'
import { Button, Form, Grid, Input, Space, Tag, type ButtonProps } from 'antd'
import { useState, type ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import type { ApiQuery } from '@shared/api/api'
import type { DocumentMail, IssuedDocument } from '@shared/api/documents'
import { KIND_FACTS, PAYABLE_KINDS } from '@shared/documents'
import { api, download } from '@renderer/api/api'
import { ApiError, errorText } from '@renderer/api/transport/api-error'
import { refreshQueries } from '@renderer/api/use-api'
import { useHasRole, useUser } from '@renderer/session/session'
import { useSetting } from '@renderer/session/settings'
import { toast } from '@renderer/shell/toast'
import { useDates } from '@renderer/text/dates'
import { DialogForm } from '../form/dialog-form'
import { RecordList, type Column } from '../list/record-list'
import { AcceptButton, grossText, kindText, MoneyState, PayableMenu } from './document-money'

type Named = Pick<IssuedDocument, 'id' | 'kind' | 'number' | 'recipient'>

export function DownloadButton({
  id,
  file,
  children,
}: {
  id: number
  file: 'pdf' | 'xml'
  children: ReactNode
}): ReactNode {
  const { mutate, isPending } = useMutation({
    mutationFn: () => download(`GET documents/{id}/${file}`, { params: { id } }),
  })
  return (
    <Button icon={<DownloadOutlined aria-hidden />} loading={isPending} onClick={() => mutate()}>
      {children}
    </Button>
  )
}

export function SignedCopyButton({ id, ...button }: Omit<ButtonProps, 'id'> & { id: number }): ReactNode {
  const { t } = useTranslation('documents')
  const { mutate, isPending } = useMutation({
    mutationFn: () => download('GET signatures/{id}/pdf', { params: { id } }),
  })
  return (
    <Button icon={<DownloadOutlined aria-hidden />} loading={isPending} onClick={() => mutate()} {...button}>
      {t('signedCopy')}
    </Button>
  )
}

/** One click where an address is known. Otherwise, or on request, it asks for one. */
function MailButton({ document: { id, kind, number, recipient } }: { document: Named }): ReactNode {
  const { t } = useTranslation('documents')
  const [isAsking, setIsAsking] = useState(false)
  async function mail(body: DocumentMail): Promise<void> {
    const { to } = await api('POST documents/{id}/mail', { params: { id }, body, quiet: true })
    toast.success(t('mail.sent', { to: to.join(', ') }))
    refreshQueries()
  }
  const { mutate, isPending } = useMutation({
    mutationFn: () => mail({}),
    onError: (error) =>
      error instanceof ApiError && error.code === 'no_recipient'
        ? setIsAsking(true)
        : toast.error(errorText(error)),
  })
  return (
    <>
      <Space.Compact>
        <Button icon={<MailOutlined aria-hidden />} loading={isPending} onClick={() => mutate()}>
          {/* A transfer's note is addressed to nobody. */}
          {t(recipient ? `mail.${KIND_FACTS[kind].addressee}` : 'mail.send')}
        </Button>
        <Button
          icon={<EllipsisOutlined aria-hidden />}
          title={t('mail.other')}
          aria-label={t('mail.other')}
          onClick={() => setIsAsking(true)}
        />
      </Space.Compact>
      {isAsking && (
        <DialogForm<{ to: string; text?: string }>
          title={t('mail.title', { document: `${t(`kind.${kind}`)} ${number}` })}
          submitLabel={t('mail.send')}
          onClose={() => setIsAsking(false)}
          onSubmit={({ to, text }) => mail({ to: to.split(/[\s,;]+/).filter(Boolean), text })}
        >
          <Form.Item name="to" label={t('mail.to')} extra={t('mail.toHint')} rules={[{ required: true }]}>
            <Input inputMode="email" autoComplete="off" />
          </Form.Item>
          <Form.Item name="text" label={t('mail.text')}>
            <Input.TextArea autoSize={{ minRows: 3, maxRows: 10 }} />
          </Form.Item>
        </DialogForm>
      )}
    </>
  )
}

interface DocumentListProps {
  query?: ApiQuery<'GET documents'>
  toolbar?: ReactNode
  noteOn?: (document: IssuedDocument) => ReactNode
  /** Further buttons of a row. */
  actions?: (document: IssuedDocument) => ReactNode
}

/** Issued documents. Without a query, those of the whole firm. */
export function DocumentList({ query, toolbar, actions, noteOn }: DocumentListProps): ReactNode {
  const { t } = useTranslation('documents')
  const dates = useDates()
  const isCrew = useHasRole('staff')
  const [isBilling, { sees_money }] = [useSetting('billing.enabled', '0') === '1', useUser()]
  const hasAmounts = isBilling && (sees_money || !isCrew)
  // A phone has no room beside a document, so its amount and buttons go under it.
  const isWide = Grid.useBreakpoint().md !== false
  const buttonsOf = (document: IssuedDocument): ReactNode => (
    <div className="document-actions">
      <DownloadButton id={document.id} file="pdf">
        PDF
      </DownloadButton>
      {document.signatures.map(({ id }) => (
        <SignedCopyButton key={id} id={id} />
      ))}
      {document.has_xml && (
        <DownloadButton id={document.id} file="xml">
          XML
        </DownloadButton>
      )}
      {isCrew && <MailButton document={document} />}
      <AcceptButton document={document} />
      <PayableMenu document={document} />
      {actions?.(document)}
    </div>
  )
  const gross: Column<IssuedDocument> = {
    title: t('money:sum.gross'),
    align: 'right',
    responsive: ['md'],
    render: grossText,
  }
  const columns: Column<IssuedDocument>[] = [
    {
      title: t('document'),
      sort: 'number',
      render: (document) => (
        <>
          <strong>{kindText(t, document)}</strong> <span className="code">{document.number}</span>{' '}
          {document.is_superseded && (
            <Tag color="warning">
              {t(PAYABLE_KINDS.includes(document.kind) ? 'money:state.cancelled' : 'superseded')}
            </Tag>
          )}
          <MoneyState document={document} />
          {noteOn?.(document)}
          {document.signatures.map(({ id, name, signed_at, differs }) => (
            <div key={id} className="muted">
              {t('signedBy', { name, time: dates.dateTime(signed_at) })}{' '}
              {differs && <Tag color="warning">{t('differs')}</Tag>}
            </div>
          ))}
          {!query && (
            <div className="muted">{[document.title, document.recipient].filter(Boolean).join(' · ')}</div>
          )}
          {!isWide && (
            <div data-unexported>
              {hasAmounts && grossText(document)}
              {buttonsOf(document)}
            </div>
          )}
        </>
      ),
    },
    ...(hasAmounts ? [gross] : []),
    {
      title: t('issued'),
      sort: 'issued_at',
      responsive: ['md'],
      render: ({ issued_at, issued_by }) => (
        <>
          <div className="code">{dates.dateTime(issued_at)}</div>
          <div className="muted">{issued_by?.name}</div>
        </>
      ),
    },
    {
      title: t('mailed'),
      responsive: [hasAmounts ? 'xxl' : 'lg'],
      render: ({ mailed_at }) => mailed_at && dates.dateTime(mailed_at),
    },
  ]
  return (
    <RecordList
      route="GET documents"
      urlPrefix="documents_"
      query={query}
      searchable={!query}
      columns={columns}
      toolbar={toolbar}
      empty={t(isCrew ? 'empty' : 'emptyForCustomer')}
      rowActions={isWide ? buttonsOf : undefined}
    />
  )
}
