import { DeleteOutlined, DownloadOutlined, SaveOutlined, UploadOutlined } from '@ant-design/icons'
import { useMutation } from '@tanstack/react-query'
import { Alert, Button, Empty, Popconfirm, Table } from 'antd'
import { useRef, useState, type ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import type { Backup } from '@shared/api/backups'
import { LIMITS } from '@shared/limits'
import { download } from '@renderer/api/api'
import { errorText } from '@renderer/api/transport/api-error'
import { useApiMutation, useApiQuery } from '@renderer/api/use-api'
import { toast } from '@renderer/shell/toast'
import { useDates } from '@renderer/text/dates'
import { IconButton } from '@renderer/ui/basics/icon-button'
import { QueryState } from '@renderer/ui/basics/query-state'
import { RestoreDialog } from './restore-dialog'

function sizeText(bytes: number, language: string): string {
  const [unit, size] = bytes < 1_000_000 ? ['kilobyte', bytes / 1_000] : ['megabyte', bytes / 1_000_000]
  return new Intl.NumberFormat(language, { style: 'unit', unit, maximumFractionDigits: 1 }).format(size)
}

function RowActions({ backup: { name }, onRestore }: { backup: Backup; onRestore(): void }): ReactNode {
  const { t } = useTranslation('backups')
  const save = useMutation({ mutationFn: () => download('GET backups/{name}', { params: { name } }) })
  const remove = useApiMutation('DELETE backups/{name}')
  return (
    <div className="row-actions">
      <Button onClick={onRestore}>{t('restore')}</Button>
      <IconButton
        Icon={DownloadOutlined}
        label={t('download')}
        loading={save.isPending}
        onClick={() => save.mutate()}
      />
      <Popconfirm
        title={t('deleteQuestion')}
        okText={t('delete')}
        okButtonProps={{ danger: true }}
        placement="left"
        onConfirm={() => remove.mutate({ params: { name } })}
      >
        <IconButton Icon={DeleteOutlined} label={t('delete')} />
      </Popconfirm>
    </div>
  )
}

export default function BackupsTab(): ReactNode {
  const { t, i18n } = useTranslation('backups')
  const dates = useDates()
  const fileInput = useRef<HTMLInputElement>(null)
  const [chosen, setChosen] = useState<Backup>()
  const list = useApiQuery('GET backups', { query: { per_page: LIMITS.perPage } })
  const make = useApiMutation('POST backups', {
    timeout: 0,
    quiet: true,
    onSuccess: () => toast.success(t('made')),
  })
  const upload = useApiMutation('POST backups/upload', { timeout: 0, quiet: true, onSuccess: setChosen })
  const { error } = make.submittedAt > upload.submittedAt ? make : upload

  return (
    <QueryState query={list}>
      {({ data, folder, daily_failure }) => (
        <div className="stack">
          {daily_failure && (
            <Alert type="error" showIcon title={t('dailyFailed')} description={daily_failure} />
          )}
          {error && <Alert type="error" showIcon title={errorText(error)} />}
          <div className="panel stack">
            <div>
              {t('intro', { kept: LIMITS.dailyBackups })}
              <div className="muted" style={{ overflowWrap: 'anywhere' }}>
                {t('folder', { folder })}
              </div>
            </div>
            <div className="row">
              <Button
                type="primary"
                icon={<SaveOutlined aria-hidden />}
                loading={make.isPending}
                onClick={() => make.mutate({})}
              >
                {t('make')}
              </Button>
              <Button
                icon={<UploadOutlined aria-hidden />}
                loading={upload.isPending}
                onClick={() => fileInput.current?.click()}
              >
                {t('fromFile')}
              </Button>
              <input
                ref={fileInput}
                type="file"
                hidden
                onChange={({ target }) => {
                  const [file] = target.files ?? []
                  if (file) upload.mutate({ body: file })
                  target.value = ''
                }}
              />
            </div>
            <Table<Backup>
              size="small"
              rowKey="name"
              dataSource={data}
              pagination={{ pageSize: 25, hideOnSinglePage: true }}
              locale={{ emptyText: <Empty image={Empty.PRESENTED_IMAGE_SIMPLE} description={t('empty')} /> }}
              columns={[
                { title: t('madeAt'), render: (_, { created_at }) => dates.dateTime(created_at) },
                { title: t('kind'), responsive: ['sm'], render: (_, { kind }) => t(`kinds.${kind}`) },
                {
                  title: t('size'),
                  responsive: ['sm'],
                  align: 'right',
                  render: (_, { bytes }) => sizeText(bytes, i18n.language),
                },
                {
                  title: <span className="visually-hidden">{t('common:list.actions')}</span>,
                  align: 'right',
                  render: (_, backup) => <RowActions backup={backup} onRestore={() => setChosen(backup)} />,
                },
              ]}
            />
          </div>
          {chosen && <RestoreDialog backup={chosen} onClose={() => setChosen(undefined)} />}
        </div>
      )}
    </QueryState>
  )
}
