import { useDocument, useEditor } from '../../ui/editor-context.ts';

/** Every step, newest first. A click undoes or redoes up to it. */
export function History() {
  const { document } = useEditor();
  const past = useDocument((state) => state.past);
  const future = useDocument((state) => state.future);
  const rows = [
    { label: 'As opened', where: '' },
    ...[...past, ...future].map(({ label, changes }) => ({ label, where: changes.at(-1)!.address })),
  ];
  if (rows.length === 1)
    return <p className="empty">Each edit will be listed here. Choose one to go back to it.</p>;
  return (
    <ol className="history" aria-label="History">
      {rows
        .map(({ label, where }, steps) => (
          <li key={steps}>
            <button
              type="button"
              aria-current={steps === past.length}
              data-undone={steps > past.length || undefined}
              onClick={() => document.travelTo(steps)}
            >
              <span>{label}</span> <code>{where}</code>
            </button>
          </li>
        ))
        .reverse()}
    </ol>
  );
}
